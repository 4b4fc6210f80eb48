// A jump of the clock is the search's short cut for waiting. These replays tell whether it was a fair one.
import { Coverage } from '../../../tools/explorer/coverage.ts';
import { kindOf, Search, type Failure } from '../../../tools/explorer/search.ts';
import { joinWaits, LONGEST_WAIT_MS, type Subject } from '../../../tools/explorer/subject.ts';
import type { Walk } from '../../../tools/explorer/walk.ts';
import type { NodeMachine } from '../../node/node-machine.ts';
import { jumpStep } from '../../node/parts/clock.ts';
import { plain } from '../../node/plain.ts';
import { hearingSums, listening } from '../../node/program/probes.ts';
import type { Harness } from '../harness.ts';

/** What a replay may spend on living through a jump: during the search, and once for a warning. */
export const MOST_TIMERS = { quick: 2000, patient: 100_000 };
/** After so many, their pace shows whether the rest would be too many. */
const SAMPLE_OF_TIMERS = 50;

export interface Played {
  line: string;
  /** How far it moved the clock on, if it passed over a timer. */
  skippedMs?: number;
  /** When the last of those timers falls due. */
  lastDue?: number;
  /** How long after the jump that is. */
  spanMs?: number;
  /** It is a fault that the chart has not answered, and this says so. */
  unanswered?: string;
}

export interface Run {
  /** It must throw its errors as they are. */
  subject: Subject<Harness>;
  preamble: string[];
  steps: Played[];
}

/** Gives false if that takes too many timers. */
function liveThrough(walk: Walk, ms: number, most: number): boolean {
  for (let [left, timers] = [ms, 0]; left > 0; timers++) {
    const next = walk.system.glance();
    if (next === undefined) return (walk.do(jumpStep(left)), true);
    if (timers >= SAMPLE_OF_TIMERS && timers * ms > most * (ms - left)) return false;
    const wait = Math.min(next, left, LONGEST_WAIT_MS);
    walk.do(`wait ${wait}`);
    left -= wait;
  }
  return true;
}

/** Plays a run with a wait in place of each jump. It is not whole if that would take too long. */
export function waited(
  { subject, preamble, steps }: Run,
  most = MOST_TIMERS.quick,
): { isWhole: boolean; failure?: Failure; last?: Played } {
  const search = new Search(subject, new Coverage());
  const walk = search.replay({ preamble, steps: [] });
  let isWhole = true;
  let last: Played | undefined;
  const play = (step: Played): boolean => {
    const { line, skippedMs } = (last = step);
    return skippedMs ? liveThrough(walk!, Math.round(skippedMs), most) : (walk!.do(line), true);
  };
  if (walk) search.attempt(walk, () => (isWhole = steps.every(play)));
  const [found] = search.failures.values();
  const failure = found && { ...found, path: { preamble, steps: joinWaits(found.path.steps) } };
  return { isWhole, failure, last };
}

/** Lands each jump early, and waits for the rest. What fails before every timer has run is left out. */
export function approached(run: Run): Failure | undefined {
  const early = new Set<Played>();
  const steps = run.steps.flatMap((step): Played[] => {
    const span = Math.ceil(step.spanMs ?? 0);
    const jump = Math.round(step.skippedMs ?? 0) - 2 * span;
    if (!span || jump <= 0) return [step];
    const [landing, settling] = [{ line: jumpStep(jump) }, { line: '', skippedMs: span }];
    early.add(landing).add(settling);
    return [landing, settling, { line: '', skippedMs: 2 * span }];
  });
  const { failure, last } = waited({ ...run, steps });
  return last && !early.has(last) ? failure : undefined;
}

/** The same run, with each jump halved for as long as it still fails in this way. */
export function withShortJumps(run: Run, error: unknown): Run {
  const { subject, preamble } = run;
  let { steps } = run;
  for (let at = 0; at < steps.length; at++) {
    for (let ms = steps[at].skippedMs ?? 0; (ms = Math.floor(ms / 2));) {
      const shorter = steps.with(at, { line: jumpStep(ms), skippedMs: ms });
      const search = new Search(subject, new Coverage());
      search.replay({ preamble, steps: shorter.map(({ line }) => line) });
      if (!search.failures.has(kindOf(error))) break;
      steps = shorter;
    }
  }
  return { ...run, steps };
}

/** Runs the timers with the time of day held still. Gives whether they come to do nothing new. */
function settles(walk: Walk<Harness>, spanMs: number): boolean {
  const { system } = walk;
  const device = system.device as NodeMachine;
  const [time, from] = [device.readClock(), system.clock.now()];
  const seen = new Set<string>();
  let news = { at: 0, ms: 0 };
  for (let at = 0; at < MOST_TIMERS.quick; at++) {
    const [next, ms] = [system.glance(), system.clock.now() - from];
    const hasSeenAll = ms >= 2 * Math.max(news.ms, spanMs);
    if (next === undefined || (hasSeenAll && at >= 2 * (news.at + SAMPLE_OF_TIMERS))) return true;
    const values: unknown[] = [];
    const hear = (...heard: unknown[]): unknown =>
      values.push(...heard.filter((it) => typeof it === 'number' || typeof it === 'string'));
    const wait = Math.min(next, LONGEST_WAIT_MS);
    device.setClock(time - wait);
    hearingSums(hear, () => listening(hear, () => walk.do(`wait ${wait}`)));
    const contexts = walk.running.map(({ snapshot }) => plain(snapshot.context));
    const moment = JSON.stringify([walk.place, contexts, values]);
    if (!seen.has(moment)) news = { at, ms: ms + wait };
    seen.add(moment);
  }
  return news.at < MOST_TIMERS.quick / 2 && news.ms < (system.clock.now() - from) / 2;
}

/** Whether the timers that the jumps passed over only poll, and keep no count. */
export function skipsOnlyPolls({ subject, preamble, steps }: Run): boolean {
  const search = new Search(subject, new Coverage());
  return steps.every(({ spanMs }, at) => {
    if (spanMs === undefined) return true;
    const walk = search.replay({ preamble, steps: steps.slice(0, at).map(({ line }) => line) });
    let isIdle = false;
    if (walk) search.attempt(walk, () => (isIdle = settles(walk, spanMs)));
    return isIdle;
  });
}
