// Shrinks what has gone wrong in a test, and sorts it by whose fault it is.
import { isError, textOfThrown } from '../../tools/errors/thrown.ts';
import { Coverage } from '../../tools/explorer/coverage.ts';
import { TERMINAL } from '../../tools/explorer/dead-ends.ts';
import { kindOf, Search, type Failure } from '../../tools/explorer/search.ts';
import { shrinkDeadEnd, shrinkFailure } from '../../tools/explorer/shrink.ts';
import { linesOf, type Path, type Subject } from '../../tools/explorer/subject.ts';
import { NOT_STARTED } from '../node/espruino/errors.ts';
import { NotSimulated } from '../node/espruino/not-simulated.ts';
import { ModuleNotFound } from '../node/espruino/require.ts';
import { warningsOf, type MissingAction } from '../node/missing-actions.ts';
import { asMistake } from '../node/program/evaluate.ts';
import { BrokenRule } from '../node/rules.ts';
import { Difference } from './compare.ts';
import type { Finding, Report } from './jest.cjs';
import type { Plan } from './plan.ts';
import { SCENARIO } from './report.ts';
import { FailedTour } from './tours.ts';

/** Later failures are mostly the same fault again, and shrinking is slow. */
const MOST_SHRUNK = 6;

const ROUNDED =
  'a delay is no whole number of milliseconds, and the simulated board rounds it. Round it too, to compare the two.';

export type Leniency = Pick<Plan, 'excuse' | 'warning' | 'followUp'>;
type Lists = Pick<Report, 'failures' | 'deadEnds' | 'obstacles' | 'doubts' | 'warnings'>;

export const scenarioOf = (path: Path): string => `${linesOf(path).join('\n')}\n`;

/** What no scenario shows. */
export const remark = (message: string): Finding => ({ message, scenario: '', command: '' });

const seedOf = ({ preamble }: Path): string | undefined =>
  preamble.map((line) => /^seed\s+(\d+)/i.exec(line)?.[1]).findLast(Boolean);

export function messageOf(error: unknown): string {
  const text = textOfThrown(asMistake(error));
  return isError(error)
    ? text
    : `It threw ${typeof error === 'string' ? JSON.stringify(error) : text}.`;
}

function hindranceOf(error: unknown): string | undefined {
  if (error instanceof NotSimulated) return 'it needs something that is not simulated';
  return error instanceof ModuleNotFound ? 'it needs a module that is missing' : undefined;
}

export class Findings {
  readonly lists: Lists = { failures: [], deadEnds: [], obstacles: [], doubts: [], warnings: [] };
  /** A few words for each sort of obstacle. */
  readonly hindrances = new Set<string>();
  /** Those that are among the failures. */
  readonly brokenRules = new Set<string>();
  readonly #kinds = new Set<string>();

  hinder(hindrance: string, finding: Finding): void {
    this.hindrances.add(hindrance);
    this.lists.obstacles.push(finding);
  }

  noteActions(actions: MissingAction[]): void {
    const { failures, warnings } = this.lists;
    failures.push(...actions.filter(({ isSlip }) => isSlip).map(({ message }) => remark(message)));
    warnings.push(...warningsOf(actions.filter(({ isSlip }) => !isSlip)).map(remark));
  }

  noteDeadEnd(subject: Subject, states: string, path: Path): void {
    this.lists.deadEnds.push({
      message:
        `${states} is not final, and no transition leads on from it. ` +
        `If it is meant to stay there, give it tags: '${TERMINAL}'.`,
      scenario: `${scenarioOf(shrinkDeadEnd(subject, states, path))}show\n`,
      command: `statecade run ${SCENARIO}`,
    });
  }

  noteFailure(subject: Subject, found: Failure, leniency: Leniency): void {
    const kind = kindOf(found.error);
    // The search itself has cut the power with BTN down, which says nothing of the machine.
    if (kind === kindOf(NOT_STARTED) && found.path.steps.length) return;
    // Two games may each have a rule of one name.
    const key = found.error instanceof BrokenRule ? `${subject.machines[0].id} ${kind}` : kind;
    if (this.#kinds.has(key)) return;
    this.#kinds.add(key);
    const { failures } = this.lists;
    if (found.error instanceof FailedTour) {
      const { message, file } = found.error;
      const command = `statecade run ${file} --seed ${seedOf(found.path)}`;
      return void failures.push({ message, scenario: '', command });
    }
    const failure = failures.length < MOST_SHRUNK ? shrinkFailure(subject, found) : found;
    const next = leniency.followUp?.(failure);
    if (next) this.noteFailure(subject, next, leniency);
    if (next && kindOf(next.error) === kindOf((failure.error as Error).cause)) return;
    const failsAlike = (path: Path): boolean => {
      const search = new Search(subject, new Coverage());
      search.replay(path);
      return search.failures.has(kind);
    };
    const target = failure.error instanceof Difference ? 'pico' : undefined;
    this.sort(failure, leniency, failsAlike, target);
  }

  /** `target` is where it failed, if not under XState. */
  sort(
    failure: Failure,
    { excuse, warning }: Leniency,
    failsAlike: (path: Path) => boolean,
    target?: string,
  ): void {
    const { error, path } = failure;
    const { failures, doubts, warnings } = this.lists;
    const finding = (reason?: string): Finding => ({
      message: (reason ? `${reason}\n` : '') + messageOf(error),
      scenario: scenarioOf(path) + (target ? 'show\n' : ''),
      command: `statecade run ${SCENARIO}${target ? ` --target ${target}` : ''}`,
    });
    const hindrance = hindranceOf(error);
    if (hindrance) return this.hinder(hindrance, finding());
    const caution = warning?.(failure, failsAlike);
    if (caution) return void warnings.push(finding(caution));
    const isRounded = error instanceof Difference && error.mayBeRounding;
    const reason = isRounded ? ROUNDED : excuse?.(failure, failsAlike);
    if (reason) return void doubts.push(finding(reason));
    failures.push(finding());
    if (error instanceof BrokenRule) this.brokenRules.add(error.rule);
  }
}
