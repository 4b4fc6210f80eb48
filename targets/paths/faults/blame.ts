// Tells a machine's own failures from those that only show that it has no answer to a fault.
import { InjectedFault } from '../../../tools/errors/injected-fault.ts';
import { textOfThrown } from '../../../tools/errors/thrown.ts';
import { kindOf, type Failure } from '../../../tools/explorer/search.ts';
import { NotSimulated } from '../../node/espruino/not-simulated.ts';
import { asMistake } from '../../node/program/evaluate.ts';
import { BrokenRule } from '../../node/rules.ts';
import { ScenarioError } from '../../node/scenario/parse.ts';
import {
  approached,
  MOST_TIMERS,
  skipsOnlyPolls,
  waited,
  withShortJumps,
  type Played,
  type Run,
} from './waiting.ts';

const REASONS = {
  error: 'nothing in the chart handles this error. An `onError` would.',
  jump: 'this takes a jump of the clock, as by setTime(). It was not seen as time goes by.',
};

/** Its message is not the cause's, so that it never stands in for the same failure without a fault. */
export class Unhandled extends Error {
  constructor(
    /** What it takes, and what would answer it. */
    public reason: string,
    cause: unknown,
    step?: string,
  ) {
    const message = textOfThrown(asMistake(cause));
    super(step ? `After "${step}": ${message}` : message, { cause });
  }
}

class AfterJump extends Unhandled {
  constructor(
    readonly run: Run,
    cause: unknown,
  ) {
    super(REASONS.jump, cause, 'clock');
  }
}

/** Gives `error` if it is the machine's own. */
export function blame(whole: Run, error: unknown, nowMs: number): unknown {
  if (error instanceof ScenarioError || error instanceof NotSimulated) return error;
  if (error instanceof InjectedFault) return new Unhandled(REASONS.error, error);

  const run = { ...whole, steps: whole.steps.filter(({ unanswered }) => !unanswered) };
  const { steps } = run;
  /** Undefined if the waiting would take too long. */
  const failsSo = (order: Played[]): boolean | undefined => {
    const { isWhole, failure } = waited({ ...run, steps: order });
    return isWhole ? !!failure && kindOf(failure.error) === kindOf(error) : undefined;
  };
  const fault = whole.steps.findLast(({ unanswered }) => unanswered);
  if (fault && !failsSo(steps.map(({ line }) => ({ line }))))
    return new Unhandled(fault.unanswered!, error, fault.line);

  const jumps = steps.filter(({ skippedMs }) => skippedMs);
  if (!jumps.length) return error;
  // What a step has started may be over after the wait, so the waiting is also tried first.
  // All jumps move, since one that passed over no timer might do so in the new order.
  const isJump = ({ line }: Played): boolean => /^clock\b/i.test(line);
  const orders = [steps, [...steps.filter(isJump), ...steps.filter((step) => !isJump(step))]];
  let isUnknown = false;
  for (const order of orders) {
    const fails = failsSo(order);
    if (fails) return error;
    isUnknown ||= fails === undefined;
  }
  // A rule may break for want of a timer that was passed over, but code should never throw.
  const isFair = !(error instanceof BrokenRule) || jumps.every(({ lastDue }) => lastDue! <= nowMs);
  return isUnknown && isFair && skipsOnlyPolls(run) ? error : new AfterJump(run, error);
}

/** What goes wrong if the jumps that led to a warning are waited out, which is no fault at all. */
export function byWaiting({ error }: Failure): Failure | undefined {
  if (!(error instanceof AfterJump)) return undefined;
  const { isWhole, failure } = waited(withShortJumps(error.run, error.cause), MOST_TIMERS.patient);
  if (isWhole) return failure;
  error.reason = 'this followed a jump of the clock over too many timers to wait for instead.';
  return skipsOnlyPolls(error.run) ? approached(error.run) : undefined;
}
