// Sets of timings, as the model checkers of timed automata keep them: a bound on each difference.

/** `zone[a][b]` is the most that a can be later than b. 0 is now, and the rest are when timers fall due. */
export type Zone = number[][];

/** Where a time comes from: an index of the zone before, and the milliseconds after that. */
export type Origin = [index: number, ms: number];

/** Nothing is pending. */
export const AT_START: Zone = [[0]];

/** Where a is at most `ms` later than b. Undefined if it never is. */
function bounded(zone: Zone | undefined, a: number, b: number, ms: number): Zone | undefined {
  if (!zone || zone[b][a] + ms < 0) return undefined;
  if (zone[a][b] <= ms) return zone;
  return zone.map((row) => row.map((most, to) => Math.min(most, row[a] + ms + zone[b][to])));
}

/** Now becomes any later time. */
const later = (zone: Zone): Zone =>
  zone.with(
    0,
    zone[0].map((_, to) => (to ? Infinity : 0)),
  );

/** Every time before the next timer fires. `slack` is how long each is sure to be off still. */
export const beforeTimers = (zone: Zone, slack: number[]): Zone =>
  slack.reduce((rest, ms, at) => bounded(rest, 0, at + 1, -ms)!, later(zone));

export interface Moment {
  /** Whether each timer fires. */
  fires: boolean[];
  zone: Zone;
}

/** Each set of timers that can be the next to fire, together. */
export function* nextMoments(zone: Zone): Generator<Moment> {
  function* decide(rest: Zone | undefined, fires: boolean[]): Generator<Moment> {
    const timer = fires.length + 1;
    if (!rest) return;
    if (timer < zone.length) {
      yield* decide(bounded(bounded(rest, 0, timer, 0), timer, 0, 0), [...fires, true]);
      yield* decide(bounded(rest, 0, timer, -1), [...fires, false]);
    } else if (fires.includes(true)) yield { fires, zone: rest };
  }
  yield* decide(later(zone), []);
}

/** The zone of the timers that are pending after a move. */
export function withTimers(zone: Zone, timers: Origin[]): Zone {
  const all: Origin[] = [[0, 0], ...timers];
  return all.map(([a, aMs]) => all.map(([b, bMs]) => zone[a][b] + aMs - bMs));
}

export const includes = (outer: Zone, inner: Zone): boolean =>
  outer.every((row, a) => row.every((most, b) => most >= inner[a][b]));

/** One time is at least `ms` after another. */
export type Gap = [after: number, before: number, ms: number];

/** The earliest times that keep every gap, of which there must be some. The first is 0. */
export function earliestTimes(count: number, gaps: Gap[]): number[] {
  const times = Array<number>(count).fill(0);
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const [after, before, ms] of gaps) {
      if (times[after] >= times[before] + ms) continue;
      times[after] = times[before] + ms;
      hasMoved = true;
    }
  }
  return times;
}
