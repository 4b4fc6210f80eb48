// `statecade test FILE`: any machine.
import { resolve } from 'node:path';
import { UserError } from '../../tools/errors/user-error.ts';
import { explore } from '../../tools/explorer/explore.ts';
import type { Failure } from '../../tools/explorer/search.ts';
import type { Path } from '../../tools/explorer/subject.ts';
import { machineIn } from '../node/program/machine.ts';
import type { Program } from '../node/program/program.ts';
import { machineStartOf } from '../node/scenario/machine-perform.ts';
import {
  namesMachine,
  parseMachineScenario,
  setsMachineUp,
  writeMachineStep,
} from '../node/scenario/machine-steps.ts';
import { LARGEST_SEED } from '../node/seed.ts';
import { buildModule, CompiledMachine } from './compiled-machine.ts';
import type { Report } from './jest.cjs';
import { isMadeUp, MachineReplica, machineSubject, startOf } from './machine-subject.ts';
import { withOutputTo } from './output.ts';
import { Samples } from './samples.ts';
import { inFile, tourOf, type ScenarioFile } from './tours.ts';
import { Trial, type TrialOptions } from './trial.ts';

const SCOUTING_STEPS = 1500;
const MOST_SCOUTINGS = 8;
const OTHER_SEEDS = 7;

export async function testMachine(
  program: Program,
  scenarios: ScenarioFile[],
  options: TrialOptions,
): Promise<Report> {
  const own = scenarios
    .filter(({ isNamed, text }) => isNamed || namesMachine(text))
    .map((file) => ({ file, steps: inFile(file, () => parseMachineScenario(file.text)) }))
    .filter(({ file, steps }) => {
      const { file: named } = machineStartOf(steps);
      if (named !== undefined && resolve(named) === resolve(program.path)) return true;
      if (!file.isNamed) return false;
      throw new UserError(
        `${file.path} is not for this machine. Begin it with "machine ${program.path}".`,
      );
    });
  const samples = new Samples(
    program,
    machineIn(program),
    own.flatMap(({ steps }) => steps),
  );
  const subject = machineSubject(program, samples);

  const heading = writeMachineStep({ type: 'machine', file: program.path });
  const seedLine = (offset: number): string =>
    `seed ${(options.seed + offset) % (LARGEST_SEED + 1)}`;
  const seeds = program.code.includes('Math.random') ? 1 + OTHER_SEEDS : 1;
  const starts = (): Path[] =>
    Array.from({ length: seeds }, (_, offset) =>
      samples.starts.map((input) => ({
        preamble: [heading, seedLine(offset), ...input],
        steps: [],
      })),
    ).flat();

  // Short searches learn which fields the machine reads. Each guess may let it read on to another.
  for (let round = 0, known = -1; round < MOST_SCOUTINGS && known < samples.fieldCount; round++) {
    known = samples.fieldCount;
    withOutputTo(
      () => true,
      () => explore(subject, { starts: starts(), steps: SCOUTING_STEPS }),
    );
  }

  const trial = new Trial(options);
  const module = await trial.build(() => buildModule(program));
  function excuse({ error, path }: Failure): string | undefined {
    // The build refuses a global that the board lacks, so this is one that only the simulation does.
    if (module && error instanceof ReferenceError && error.message.endsWith(' is not defined'))
      return 'the machine uses a part of the board that is not simulated, so the search stopped there.';
    return samples.hasGuess(path, isMadeUp)
      ? 'this followed a guess, which the machine may never be given.'
      : undefined;
  }
  trial.test({
    subject,
    starts: starts(),
    tours: own.map(({ file, steps }) => {
      const tour = tourOf(file, steps, setsMachineUp, [seedLine(0)]);
      return {
        ...tour,
        preamble: [heading, ...tour.preamble.filter((line) => !namesMachine(line))],
      };
    }),
    createCopy:
      module &&
      ((preamble) => new MachineReplica(new CompiledMachine({ module, ...startOf(preamble) }))),
    excuse,
  });
  return trial.report({ tours: own.map(({ file }) => file.path), guessed: samples.guessed });
}
