// Gathers what searches and comparisons find into a report.
import { createRandom, fractionFrom } from '../../drivers/random.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { Coverage } from '../../tools/explorer/coverage.ts';
import { explore, type Tour } from '../../tools/explorer/explore.ts';
import { kindOf, Search, type Failure } from '../../tools/explorer/search.ts';
import { shrinkDeadEnd, shrinkFailure } from '../../tools/explorer/shrink.ts';
import { linesOf, type Path, type Subject, type System } from '../../tools/explorer/subject.ts';
import type { Device } from '../node/device.ts';
import { asMistake } from '../node/program/evaluate.ts';
import { compare, Difference, sideBySide } from './compare.ts';
import type { Harness } from './harness.ts';
import type { Finding, Report } from './jest.cjs';
import { quietly } from './output.ts';
import type { Plan } from './plan.ts';
import { SCENARIO } from './report.ts';
import { FailedTour } from './tours.ts';

/** Beyond the paths that make up the coverage, this share of the budget goes on comparing others. */
const SHARE_OF_COMPARING = 1 / 10;
/** Later failures are mostly the same fault again, and shrinking is slow. */
const MOST_SHRUNK = 6;

const ROUNDED =
  'a delay is no whole number of milliseconds, and the simulated board rounds it. Round it too, to compare the two.';

interface TrialOptions {
  seed: number;
  steps: number;
}

interface Task extends Pick<Plan, 'excuse' | 'warning'> {
  subject: Subject<Harness>;
  starts: Path[];
  tours: Tour<System>[];
  /** Missing if the Pico build was refused. */
  createCopy?: (preamble: string[]) => Device;
}

const scenarioOf = (path: Path): string => `${linesOf(path).join('\n')}\n`;

const seedOf = ({ preamble }: Path): string | undefined =>
  preamble.map((line) => /^seed\s+(\d+)/i.exec(line)?.[1]).findLast(Boolean);

function messageOf(error: unknown): string {
  const { message } = Object(asMistake(error)) as { message?: unknown };
  return typeof message === 'string' ? message : `It threw ${JSON.stringify(error)}.`;
}

export class Trial {
  readonly #coverage = new Coverage();
  readonly #reported = new Set<string>();
  readonly #report: Report;

  constructor(private readonly options: TrialOptions) {
    const { seed } = options;
    const lists = {
      machines: [],
      failures: [],
      deadEnds: [],
      doubts: [],
      warnings: [],
      searches: [],
      guessed: [],
      paths: [],
      tours: [],
    };
    this.#report = { passed: false, ...lists, compared: 0, steps: 0, seed };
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

  /** What the machines log is dropped, since it would come thousands of times. */
  test(task: Task): void {
    quietly(() => this.#test(task));
  }

  report(more: Pick<Report, 'tours'> & Partial<Report>): Report {
    const { failures, refusals } = this.#report;
    const passed = !failures.length && !refusals;
    return { ...this.#report, passed, machines: this.#coverage.report(), ...more };
  }

  #test(task: Task): void {
    const { subject, starts, tours, createCopy } = task;
    const { seed, steps } = this.options;
    const report = this.#report;
    const generator = createRandom(seed);
    const random = (): number => fractionFrom(generator);
    const found = explore<System>(subject, {
      starts,
      tours,
      steps,
      random,
      coverage: this.#coverage,
    });
    report.steps += found.spent;
    report.searches.push({
      machine: subject.machines[0].id,
      exhaustive: false,
      extent: `${found.places} combinations of states`,
    });
    report.paths.push(...found.paths.map(scenarioOf));
    for (const failure of found.failures) this.#note(task, subject, failure);
    for (const [states, path] of found.deadEnds) {
      report.deadEnds.push({
        message: `${states} is not final, and no transition leads on from it.`,
        scenario: `${scenarioOf(shrinkDeadEnd(subject, states, path))}show\n`,
        command: `statecade run ${SCENARIO}`,
      });
    }
    if (!createCopy) return;
    const twins = sideBySide(subject, createCopy);
    const { paths, failures } = compare(
      twins,
      found.paths,
      found.morePaths,
      steps * SHARE_OF_COMPARING,
    );
    report.compared += paths;
    for (const failure of failures) this.#note(task, twins, failure);
  }

  #note({ excuse, warning }: Task, subject: Subject, found: Failure): void {
    const kind = kindOf(found.error);
    if (this.#reported.has(kind)) return;
    this.#reported.add(kind);
    const { failures, doubts, warnings } = this.#report;
    if (found.error instanceof FailedTour) {
      const { message, file } = found.error;
      return void failures.push({
        message,
        scenario: '',
        command: `statecade run ${file} --seed ${seedOf(found.path)}`,
      });
    }
    const failure = failures.length < MOST_SHRUNK ? shrinkFailure(subject, found) : found;
    const differs = failure.error instanceof Difference;
    const finding: Finding = {
      message: messageOf(failure.error),
      scenario: scenarioOf(failure.path) + (differs ? 'show\n' : ''),
      command: `statecade run ${SCENARIO}${differs ? ' --target pico' : ''}`,
    };
    const isRounded = failure.error instanceof Difference && failure.error.mayBeRounding;
    const failsAlike = (path: Path): boolean => {
      const search = new Search(subject, new Coverage());
      search.replay(path);
      return search.failures.has(kind);
    };
    const caution = warning?.(failure, failsAlike);
    if (caution)
      return void warnings.push({ ...finding, message: `${caution}\n${finding.message}` });
    const reason = isRounded ? ROUNDED : excuse?.(failure, failsAlike);
    if (reason) doubts.push({ ...finding, message: `${reason}\n${finding.message}` });
    else failures.push(finding);
  }
}
