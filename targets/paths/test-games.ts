// `statecade test`: each configured game, on its console.
import { UserError } from '../../tools/errors/user-error.ts';
import { isPreamble, parseScenario } from '../node/scenario/index.ts';
import { namesMachine } from '../node/scenario/machine-steps.ts';
import { readPreamble } from '../node/scenario/preamble.ts';
import type { ConfiguredSetup } from '../node/setup.ts';
import { buildPico } from '../pico/build/index.ts';
import type { StorageFile } from '../pico/build/storage.ts';
import { startOf } from './console-system.ts';
import { gameStarts, gameSubject } from './game-subject.ts';
import type { Report } from './jest.cjs';
import { picoReplica } from './pico-replica.ts';
import { inFile, tourOf, type ScenarioFile } from './tours.ts';
import { Trial, type TrialOptions } from './trial.ts';

/** A scenario that brings levels needs a build of its own. */
const levelsIn = (preamble: string[]): string =>
  preamble.filter((line) => /^level\b/i.test(line)).join('\n');

export async function testGames(
  setup: ConfiguredSetup,
  scenarios: ScenarioFile[],
  options: TrialOptions,
): Promise<Report> {
  const stray = scenarios.find(({ isNamed, text }) => isNamed && namesMachine(text));
  if (stray)
    throw new UserError(`${stray.path} is for a machine. Name the machine's file before it.`);
  const own = scenarios.filter(({ text }) => !namesMachine(text));
  const tours = own.map((file) =>
    inFile(file, () => {
      const steps = parseScenario(file.text);
      readPreamble(steps.filter(isPreamble), setup);
      return tourOf(file, steps, isPreamble, [`seed ${options.seed}`]);
    }),
  );

  const trial = new Trial(options);
  const builds = await trial.build(async () => {
    const built = new Map<string, StorageFile[]>();
    for (const preamble of [[], ...tours.map((tour) => tour.preamble)]) {
      if (built.has(levelsIn(preamble))) continue;
      built.set(levelsIn(preamble), (await buildPico(startOf(preamble, setup).setup)).files);
    }
    return built;
  });
  for (const id of setup.games) {
    trial.test({
      subject: gameSubject(setup, id),
      starts: gameStarts(setup, id, options.seed),
      tours,
      createCopy:
        builds && ((preamble) => picoReplica(builds.get(levelsIn(preamble))!, preamble, setup)),
    });
  }
  return trial.report({ tours: own.map(({ path }) => path) });
}
