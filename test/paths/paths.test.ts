import { createRandom, fractionFrom } from '../../drivers/random.ts';
import { defaultSetup, gameOf } from '../../targets/node/setup.ts';
import { compare, sideBySide } from '../../targets/paths/compare.ts';
import { ConsoleSystem, gameStarts, gameSubject } from '../../targets/paths/game-subject.ts';
import { createConsole } from '../../machines/console.ts';
import { machinesUnder, statesOf } from '../../tools/chart/model.ts';
import { coverageTable } from '../../tools/explorer/coverage.ts';
import { explore } from '../../tools/explorer/explore.ts';
import { joinWaits, linesOf, longestOf } from '../../tools/explorer/subject.ts';
import { onFirmware } from '../support/firmware.ts';
import { expectSameOnFirmware } from '../support/on-firmware.ts';
import { builtFiles, picoAfter } from '../support/pico.ts';
import { expectations, fileFor, games, loadExpectations } from './catalogue.ts';
import { isFollowed } from './referee.ts';
import { consoleSubject, search } from './search.ts';

const FIRMWARE_PATHS = 12;
const MOST_STEPS = 32;
const STEPS_OF_PLAY = 10_000;

const setup = defaultSetup();

/** The console's own machines, and those of the games that have expectations. */
function judgedMachines() {
  const isJudged = (id) => !games.some((game) => game.id === id);
  const judged = setup.games.filter(isJudged).map((id) => gameOf(setup, id));
  return machinesUnder(createConsole(judged));
}

let found;
function searched() {
  if (found) return found;
  found = search(setup);
  // A game with no expectations has no tours either, so it is played as `statecade test` would.
  for (const { id } of games.filter(({ isUnjudged }) => isUnjudged)) {
    const generator = createRandom(1);
    const { paths, failures } = explore(gameSubject(setup, id), {
      starts: gameStarts(setup, id, 1),
      steps: STEPS_OF_PLAY,
      random: () => fractionFrom(generator),
      coverage: found.coverage,
    });
    found.paths.push(...paths);
    found.failures.push(...failures);
  }
  return found;
}

const described = (failures) =>
  failures.map(({ error, path }) => [error.message, ...linesOf(path)].join('\n'));

function allPaths() {
  const { paths, morePaths } = searched();
  const withoutEnding = ({ preamble, steps }) => ({
    preamble,
    steps: steps.at(-1) === 'power-cycle' ? steps.slice(0, -1) : steps,
  });
  return longestOf([...paths, ...morePaths].map(withoutEnding)).map(({ preamble, steps }) => ({
    preamble,
    steps: joinWaits(steps),
  }));
}

beforeAll(loadExpectations);

test('every state has an expectation', () => {
  const missing = judgedMachines().flatMap(({ id, root }) =>
    statesOf(root)
      .filter((state) => !Object.keys(state.states).length && isFollowed(state))
      .filter(({ key }) => !expectations.get(id)?.states[key])
      .map((state) => `${state.id}: add it to ${fileFor(id)}`),
  );
  expect(missing).toEqual([]);
});

test('the paths meet the expectations, and take every state and transition', () => {
  const { coverage, places, failures } = searched();
  const machines = coverage.report();
  // Jest wraps console.log in a stack trace.
  process.stderr.write(
    `\n${allPaths().length} paths through ${places} places\n${coverageTable(machines)}\n\n`,
  );
  const judged = judgedMachines().map(({ id }) => id);
  expect(described(failures)).toEqual([]);
  const missed = machines
    .filter(({ id }) => judged.includes(id))
    .flatMap(({ unreachable, missed }) => [...unreachable, ...missed]);
  // The console sees a game finish only if some path plays it to its end.
  const isExcused = (text) =>
    games.some(
      ({ isUnjudged, machine }) => isUnjudged && text.startsWith(`console.playing.${machine}:`),
    );
  expect(missed.filter((text) => !isExcused(text))).toEqual([]);
});

test('every path gives the same frames and save on the Pico build', async () => {
  const files = await builtFiles(setup);
  const plain = {
    ...consoleSubject(setup),
    concerns: () => false,
    create: (preamble, inspect) => new ConsoleSystem(setup, preamble, inspect),
  };
  const twins = sideBySide(plain, (preamble) => picoAfter(preamble, files, setup));
  expect(described(compare(twins, allPaths()).failures)).toEqual([]);
});

/** Long paths steer a snake blindly to the millisecond, and all the short ones would take too long. */
function sampleOfShortPaths() {
  const short = allPaths()
    .filter(({ preamble, steps }) => preamble.join() === 'seed 1' && steps.length < MOST_STEPS)
    .map(({ steps }) => `${steps.join('\n')}\n`)
    .sort();
  return short.filter((_, at) => at % Math.ceil(short.length / FIRMWARE_PATHS) === 0);
}

/** A path's long waits end just as a screen changes, and its pushes just as the stick repeats. */
const unhurried = (script) =>
  script.replace(/^wait \d{3,}$/gm, '$&\nwait 500').replaceAll('push right 500', 'right\nright');

onFirmware('a sample of the short paths', (image) => {
  test('gives the Node target’s settled screens and save', async () => {
    const scripts = sampleOfShortPaths().map(unhurried);
    expect(scripts.length).toBeGreaterThan(FIRMWARE_PATHS / 2);
    for (const script of scripts) await expectSameOnFirmware({ image, script, setup });
  });
});
