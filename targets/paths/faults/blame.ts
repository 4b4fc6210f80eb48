// Tells a machine's own failures from those that only show that it has no answer to a fault.
import { InjectedFault } from '../../../tools/errors/injected-fault.ts';
import { Coverage } from '../../../tools/explorer/coverage.ts';
import { kindOf, Search } from '../../../tools/explorer/search.ts';
import { LONGEST_WAIT_MS, type Subject } from '../../../tools/explorer/subject.ts';
import type { Walk } from '../../../tools/explorer/walk.ts';
import { NotSimulated } from '../../node/espruino/not-simulated.ts';
import { jumpStep } from '../../node/parts/clock.ts';
import { asMistake } from '../../node/program/evaluate.ts';
import { BrokenRule } from '../../node/rules.ts';
import { ScenarioError } from '../../node/scenario/parse.ts';

/** What a replay may spend on living through the time that was jumped. */
const MOST_TIMERS = 2000;
/** After so many, their pace shows whether the rest would be too many. */
const SAMPLE_OF_TIMERS = 50;

/** Its message is not the cause's, so that it never stands in for the same failure without a fault. */
export class Unhandled extends Error {
  constructor(
    /** What it takes, and what would answer it. */
    readonly reason: string,
    cause: unknown,
    step?: string,
  ) {
    const { message = String(cause) } = Object(asMistake(cause)) as Partial<Error>;
    super(step ? `After "${step}": ${message}` : message, { cause });
  }
}

export interface Played {
  line: string;
  /** How far it moved the clock on, if it passed over a timer. */
  skippedMs?: number;
  /** When the last of those timers falls due. */
  lastDue?: number;
  /** It is a fault that the chart has not answered, and this says so. */
  unanswered?: string;
}

const REASONS = {
  error: 'nothing in the chart handles this error. An `onError` would.',
  jump: 'this takes a jump of the clock, as by setTime(). It was not seen as time goes by.',
};

/** Gives false if that takes too many timers. */
function liveThrough(walk: Walk, ms: number): boolean {
  for (let [left, timers] = [ms, 0]; left > 0; timers++) {
    const next = walk.system.glance();
    if (next === undefined) return (walk.do(jumpStep(left)), true);
    if (timers >= SAMPLE_OF_TIMERS && timers * ms > MOST_TIMERS * (ms - left)) return false;
    const wait = Math.min(next, left, LONGEST_WAIT_MS);
    walk.do(`wait ${wait}`);
    left -= wait;
  }
  return true;
}

/** Waits in place of each jump. Gives whether it fails so, or undefined if that would take too long. */
function failsSo(
  subject: Subject,
  preamble: string[],
  steps: Played[],
  error: unknown,
): boolean | undefined {
  const search = new Search(subject, new Coverage());
  const walk = search.replay({ preamble, steps: [] });
  let isWhole = true;
  const play = ({ line, skippedMs }: Played): boolean =>
    skippedMs ? liveThrough(walk!, Math.round(skippedMs)) : (walk!.do(line), true);
  if (walk) search.attempt(walk, () => (isWhole = steps.every(play)));
  return isWhole ? search.failures.has(kindOf(error)) : undefined;
}

/** Gives `error` if it is the machine's own. `subject` must throw its errors as they are. */
export function blame(
  subject: Subject,
  preamble: string[],
  played: Played[],
  error: unknown,
  nowMs: number,
): unknown {
  if (error instanceof ScenarioError || error instanceof NotSimulated) return error;
  if (error instanceof InjectedFault) return new Unhandled(REASONS.error, error);

  const steps = played.filter(({ unanswered }) => !unanswered);
  const fault = played.findLast(({ unanswered }) => unanswered);
  const bare = steps.map(({ line }) => ({ line }));
  if (fault && !failsSo(subject, preamble, bare, error))
    return new Unhandled(fault.unanswered!, error, fault.line);

  const jumps = steps.filter(({ skippedMs }) => skippedMs);
  if (!jumps.length) return error;
  // What a step has started may be over after the wait, so the waiting is also tried first.
  // All jumps move, since one that passed over no timer might do so in the new order.
  const isJump = ({ line }: Played): boolean => /^clock\b/i.test(line);
  const orders = [steps, [...steps.filter(isJump), ...steps.filter((step) => !isJump(step))]];
  let isUnknown = false;
  for (const order of orders) {
    const fails = failsSo(subject, preamble, order, error);
    if (fails) return error;
    isUnknown ||= fails === undefined;
  }
  // A rule may break for want of a timer that was passed over, but code should never throw.
  const isFair = !(error instanceof BrokenRule) || jumps.every(({ lastDue }) => lastDue! <= nowMs);
  return isUnknown && isFair ? error : new Unhandled(REASONS.jump, error, 'clock');
}
