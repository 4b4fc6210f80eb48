// Gathers what searches and comparisons find into a report.
import { createRandom, fractionFrom } from '../../drivers/random.ts';
import { unimplementedEnqueuedIn } from '../../tools/chart/enqueued.ts';
import { SkippedActions } from '../../tools/debugger/skipped-actions.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { Coverage } from '../../tools/explorer/coverage.ts';
import { explore, type Exploration, type Tour } from '../../tools/explorer/explore.ts';
import type { Path, Subject, System } from '../../tools/explorer/subject.ts';
import type { Board } from '../boards/board.ts';
import { PICO } from '../boards/pico.ts';
import type { Device } from '../node/device.ts';
import { missingActionsIn } from '../node/missing-actions.ts';
import { refusalsIn, type Refusals } from '../node/refusals.ts';
import type { Rules } from '../node/rule-type.ts';
import { compare, sideBySide } from './compare.ts';
import { withoutActorFaults } from './faults/index.ts';
import { Findings, remark, scenarioOf, type Leniency } from './findings.ts';
import { FirmwareTrial, type Firmware } from './firmware/trial.ts';
import type { Harness } from './harness.ts';
import type { Report } from './jest.cjs';
import { quietly } from './output.ts';
import { getsAnywhere } from './progress.ts';
import type { Prover } from './proof/index.ts';
import { tryProof } from './proof/outcome.ts';
import { RuleLog } from './rule-log.ts';
import { counted, judge } from './verdict.ts';

/** Beyond the paths that make up the coverage, this share of the budget goes on comparing others. */
const SHARE_OF_COMPARING = 1 / 10;

const NODE = "Node's engine";
const GIVE_SAMPLES =
  'Give it the input and the events that it expects, with `export const samples` or in a tour.';
const STUCK =
  'no event, input or wait made it take a transition, so nothing was checked. ' +
  'See what is "Not reached" for what it waits for, and give it that with `export const samples`, `parts` or a tour.';

const notCheckedOn = ({ isMockChecked, name, variables, image }: Board): string | undefined =>
  isMockChecked
    ? undefined
    : `the ${name}'s firmware, since ${image ? 'none was given' : 'there is no emulator of it'}. ` +
      `So this says nothing of its RAM (${counted(variables, 'variable')}), its speed, or where its hardware differs from the mock's.`;

interface TrialOptions {
  /** By default the Pico. */
  board?: Board;
  seed: number;
  steps: number;
  spendsAll?: boolean;
  complete?: boolean;
}

interface Task extends Leniency {
  subject: Subject<Harness>;
  starts: Path[];
  rules?: Rules;
  prove?: Prover;
  tours: Tour<System>[];
  /** Missing if the build was refused. */
  createCopy?: (preamble: string[]) => Device;
}

type Tally = Pick<
  Report,
  | 'searches'
  | 'rules'
  | 'paths'
  | 'unimplemented'
  | 'compared'
  | 'comparedInPart'
  | 'steps'
  | 'refusals'
>;

export class Trial {
  readonly #coverage = new Coverage();
  readonly #findings = new Findings();
  readonly #report: Tally = {
    ...{ searches: [], rules: [], paths: [], unimplemented: [] },
    ...{ compared: 0, comparedInPart: 0, steps: 0 },
  };
  #firmware?: FirmwareTrial;

  constructor(private readonly options: TrialOptions) {}

  get #board(): Board {
    return this.options.board ?? PICO;
  }

  /** Gives undefined if the build is refused. */
  async build<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#report.refusals = error.message;
      return undefined;
    }
  }

  /** From now on, the paths that cover the charts are played there too. */
  useFirmware(firmware: Firmware): void {
    this.#firmware = new FirmwareTrial(firmware, this.#findings);
  }

  /** What the machines log is dropped, since it would come thousands of times. */
  test(task: Task): void {
    quietly(() => this.#test(task));
  }

  report(more: Pick<Report, 'tours' | 'guessed' | 'resolved'>): Report {
    const { seed, complete } = this.options;
    const { lists, hindrances } = this.#findings;
    const machines = this.#coverage.report();
    const firmware = this.#firmware?.result();
    const espruino = firmware?.paths.taken ? ` and Espruino ${firmware.version} (emulated)` : '';
    const engine = this.#report.refusals ? undefined : NODE + espruino;
    const evidence = { machines, ...lists, ...this.#report, ...more, engine, firmware, seed };
    const board = this.#board.name;
    const notChecked = firmware ? undefined : notCheckedOn(this.#board);
    return judge({ ...evidence, board, notChecked }, [...hindrances], complete);
  }

  #test(task: Task): void {
    const { subject, starts, tours } = task;
    const { seed, steps, spendsAll } = this.options;
    const [report, findings] = [this.#report, this.#findings];
    const machine = subject.machines[0].id;
    const skipped = new SkippedActions();
    const refused: Refusals = new Map();
    const log = new RuleLog(machine, task.rules);
    const create: typeof subject.create = (preamble, inspect) => {
      const system = subject.create(preamble, (event) => (skipped.hear(event), inspect(event)));
      system.device.onRule = log.hear;
      system.device.refused = refused;
      system.device.dropEmitted?.();
      return system;
    };
    const generator = createRandom(seed);
    const random = (): number => fractionFrom(generator);
    const found = explore<System>(
      { ...subject, create },
      { starts, tours, steps, spendsAll, random, coverage: this.#coverage },
    );
    // A guard with no implementation throws, which the search has reported if it got there.
    const enqueued = subject.machines.flatMap(unimplementedEnqueuedIn);
    const others = [...enqueued.filter(({ kind }) => kind === 'action'), ...skipped.all];
    const actions = missingActionsIn(subject.machines, others);
    findings.noteActions(actions);
    report.unimplemented.push(...actions.map(({ name }) => name));
    report.steps += found.spent;
    const extent = `${counted(found.places, 'combination')} of states`;
    const { proof, failures } = tryProof({ ...subject, create }, task.prove, log, {
      steps,
      places: found.places,
    });
    report.searches.push({ machine, extent, proof });
    report.paths.push(...found.paths.map(scenarioOf));
    findings.brokenRules.clear();
    for (const failure of [...found.failures, ...failures])
      findings.noteFailure(subject, failure, task);
    for (const [states, path] of found.deadEnds) findings.noteDeadEnd(subject, states, path);
    const said = Object.values(findings.lists).flatMap((list) => list.map((it) => it.message));
    findings.lists.warnings.push(...refusalsIn(refused, said.join()).map(remark));
    report.rules.push(...log.results(findings.brokenRules, proof?.isComplete));
    this.#checkReach(subject, found, this.#compare(task, found));
  }

  /** Gives the paths on which the two sides agreed. */
  #compare(task: Task, { paths, morePaths }: Exploration): Path[] {
    if (!task.createCopy) return [];
    const twins = sideBySide(task.subject, task.createCopy, this.#board.name);
    const found = compare(twins, paths, morePaths, this.options.steps * SHARE_OF_COMPARING);
    this.#report.compared += found.paths;
    this.#report.comparedInPart += found.comparedInPart;
    for (const failure of found.failures) this.#findings.noteFailure(twins, failure, task);
    const agreed = new Set(found.agreed.map(scenarioOf));
    const covering = paths.filter((path) => agreed.has(scenarioOf(withoutActorFaults(path))));
    this.#firmware?.test(task.subject, covering, task);
    return found.agreed;
  }

  /** A test that got nowhere must not pass for want of a failure that counts. */
  #checkReach(subject: Subject, found: Exploration, agreed: Path[]): void {
    const findings = this.#findings;
    if (findings.hindrances.size || findings.lists.failures.length) return;
    const isBuilt = !this.#report.refusals;
    const hasDoubts = findings.lists.doubts.length > 0;
    const hinder = (hindrance: string, detail: string): void =>
      findings.hinder(hindrance, remark(`${subject.machines[0].id} ${detail}`));
    if (!found.paths.length) {
      hinder('it did not start', `failed as it started, every time. ${GIVE_SAMPLES}`);
    } else if (!getsAnywhere(subject, [...found.paths, ...found.morePaths])) {
      if (found.failures.length)
        hinder('it failed at its first step', `started, but no path got further. ${GIVE_SAMPLES}`);
      else hinder('it never got beyond its start', `started, and then ${STUCK}`);
    } else if (isBuilt && (!agreed.length || (hasDoubts && !getsAnywhere(subject, agreed)))) {
      hinder(
        'nothing was compared',
        `was compared with the ${this.#board.name} build to the end of no path. Put right what is "Not counted".`,
      );
    }
  }
}
