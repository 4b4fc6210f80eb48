// `statecade test`: searches a project's charts, and compares the paths with its build.
import { resolve } from 'node:path';
import { UserError } from '../../tools/errors/user-error.ts';
import type { Board } from '../boards/board.ts';
import { boardNamed } from '../boards/index.ts';
import type { Device } from '../node/device.ts';
import type { Part, Start } from '../node/parts/part.ts';
import { machineNamedIn, parseScenario, startOf, type Step } from '../node/scenario/parse.ts';
import { splitLines } from '../../tools/text/split-lines.ts';
import type { Emulated, Likeness, Listeners } from '../pico/board/emulated.ts';
import { checkFit, problemsOf, type Build } from '../pico/build/storage.ts';
import { instructionsForEach } from './firmware/trial.ts';
import { startIn } from './harness.ts';
import type { Report } from './jest.cjs';
import type { Plan } from './plan.ts';
import { inFile, tourOf, withPath, type ScenarioFile } from './tours.ts';
import { Trial } from './trial.ts';

/** What a test needs of a project. */
export interface Testable {
  readonly board: Board;
  readonly parts: Part[];
  /** What its scenarios name in their `machine` step, if they have one. */
  readonly file?: string;
  /** Throws if it cannot start so. */
  onMock(start: Start): Promise<Device>;
  build(start?: Start): Promise<Build>;
  onVirtualBoard(build: Build, start: Start): Device;
  planTests(seed: number, tours: Step[]): Promise<Plan>;
}

/** What a test needs of a board's emulator. */
export interface TestFirmware<P> {
  /** Such as 2v29. */
  version: string;
  /** What is compared there, in words. */
  comparing: { machine: string; console: string };
  open(project: P, options: Likeness & Listeners, start: Start, build: Build): Emulated;
}

export interface TestOptions<P> {
  seed: number;
  steps?: number;
  complete?: boolean;
  firmware?: TestFirmware<P>;
}

/** The console would go on after an error. */
function refuse(report: string): never {
  throw new UserError(report);
}

function isFor({ file }: Testable, scenario: ScenarioFile): boolean {
  const named = inFile(scenario, () => machineNamedIn(splitLines(scenario.text)));
  if (named && file ? resolve(named) === resolve(file) : named === file) return true;
  if (!scenario.isNamed) return false;
  throw new UserError(
    file
      ? `${scenario.path} is not for this machine. Begin it with "machine ${file}".`
      : `${scenario.path} is for a machine. Name the machine's file before it.`,
  );
}

export async function testProject<P extends Testable>(
  project: P,
  scenarios: ScenarioFile[],
  { seed, steps, complete, firmware }: TestOptions<P>,
): Promise<Report> {
  const { parts, board } = project;
  const own = scenarios
    .filter((file) => isFor(project, file))
    .map((file) => ({ file, steps: inFile(file, () => parseScenario(file.text, parts)) }));
  for (const { file, steps } of own)
    await project.onMock(startOf(steps)).catch((error: unknown) => {
      throw withPath(file, error);
    });
  const tours = own.map(({ file, steps }) => tourOf(file, steps, seed));
  const plan = await project.planTests(
    seed,
    own.flatMap(({ steps }) => steps),
  );

  const trial = new Trial({
    board,
    seed,
    steps: steps ?? plan.usualSteps,
    spendsAll: !!steps,
    complete,
  });
  // A scenario that brings levels needs a build of its own.
  const keyOf = ({ levels }: Start): string => JSON.stringify(levels ?? []);
  const builds = await trial.build(async () => {
    const built = new Map<string, Build>();
    for (const start of [{}, ...tours.map(({ preamble }) => startIn(preamble, parts))])
      if (!built.has(keyOf(start))) built.set(keyOf(start), await project.build(start));
    // A machine for the default board may be meant for a larger one, with --any-board.
    if (firmware || board !== boardNamed()) built.forEach((build) => checkFit(build));
    return built;
  });
  function createCopy(preamble: string[]): Device {
    const start = startIn(preamble, parts);
    return project.onVirtualBoard(builds!.get(keyOf(start))!, start);
  }
  if (firmware && builds) {
    const build = builds.get(keyOf({}))!;
    trial.useFirmware({
      parts,
      version: firmware.version,
      board: project.board,
      code: (project.file ? build.files : [])
        .map(({ bytes }) => Buffer.from(bytes).toString('latin1'))
        .join('\n'),
      instructions: instructionsForEach(plan.tasks.length),
      problems: problemsOf(build),
      comparing: firmware.comparing[project.file ? 'machine' : 'console'],
      open(preamble, onLetters) {
        const start = startIn(preamble, parts);
        const emulation = { idealTime: true, onLetters, warn: refuse };
        return firmware.open(project, emulation, start, builds.get(keyOf(start))!);
      },
      createCopy,
    });
  }
  for (const task of plan.tasks) {
    trial.test({
      ...task,
      tours,
      createCopy: builds && createCopy,
      excuse: plan.excuse,
      warning: plan.warning,
      followUp: plan.followUp,
    });
  }
  return trial.report({
    tours: own.map(({ file }) => file.path),
    guessed: plan.guessed?.() ?? [],
    resolved: plan.resolved?.() ?? [],
  });
}
