// Learns which times a program asks about, from its looks at the clock and what it then compares.
import { pick } from '../../../tools/explorer/pick.ts';
import type { Move, Random } from '../../../tools/explorer/subject.ts';
import { watchingTime } from '../../node/espruino/date.ts';
import { clockStep, END_OF_TIME, jumpStep, MS_IN } from '../../node/parts/clock.ts';
import { listening, type Listener } from '../../node/program/probes.ts';

/** So many comparisons after a look at the clock may be about it. */
const REACH = 4;
const LONGEST_TABLE = 60;
const MOST_MOVES = 24;
const MOVES_IN_PLAY = 3;
const WEIGHT = { compared: 0.1, anyTime: 0.04 };
const LONGEST_JUMP_MS = 400 * MS_IN.d;
/** What a number that is compared with the time may count, the likeliest first. */
const UNITS = [MS_IN.ms, MS_IN.s, MS_IN.min, MS_IN.h, MS_IN.d];

/** The next whole second after `now` that is `ms` into a period. */
const nextIn = (period: number, ms: number, now: number): number =>
  ms + (Math.floor((now - ms) / period) + 1) * period;

/** The same time of day, on the next day that fits. */
function nextDay(now: number, fits: (date: Date) => boolean): number {
  const date = new Date(now - (now % MS_IN.s) + MS_IN.d);
  while (!fits(date)) date.setUTCDate(date.getUTCDate() + 1);
  return date.getTime();
}

/** The fields of a date: their values, and when each next has one. */
const FIELDS: Record<string, [min: number, max: number, (value: number, now: number) => number]> = {
  Seconds: [0, 59, (value, now) => nextIn(MS_IN.min, value * MS_IN.s, now)],
  Minutes: [0, 59, (value, now) => nextIn(MS_IN.h, value * MS_IN.min, now)],
  Hours: [0, 23, (value, now) => nextIn(MS_IN.d, value * MS_IN.h, now)],
  Day: [0, 6, (value, now) => nextDay(now, (date) => date.getUTCDay() === value)],
  Date: [1, 31, (value, now) => nextDay(now, (date) => date.getUTCDate() === value)],
  Month: [0, 11, (value, now) => nextDay(now, (date) => date.getUTCMonth() === value)],
  FullYear: [1971, 2099, (value) => Date.UTC(value, 0)],
};

/** A comparison of numbers that follows a look at the clock. */
interface Question {
  /** `now`, and the fields that were read. */
  asked: Set<string>;
  operands: number[];
  varies: boolean[];
  /** In place of operands, the numbers among which one was looked for. */
  table?: number[];
  /** The step in which it was last made. */
  step: string;
}

/** The time is what varies, so the other side is the limit. A deadline has no such side. */
function limitsOf({ operands, varies, table }: Question): number[] {
  if (table) return table;
  const steady = operands.filter((_, at) => !varies[at]);
  return steady.some(Boolean)
    ? steady.filter(Boolean)
    : [...new Set(steady.length ? steady : operands)];
}

/** The times at which the answer to a question about a date's fields may change. */
function timesFor(question: Question, now: number): number[] {
  const { asked } = question;
  return limitsOf(question).flatMap((limit) => {
    const times = [...asked].flatMap((field) => {
      const [min, max, next] = FIELDS[field] ?? [];
      const values = [Math.floor(limit), Math.floor(limit) + 1];
      return next ? values.filter((it) => it >= min && it <= max).map((it) => next(it, now)) : [];
    });
    if (!asked.has('Hours') || !asked.has('Minutes')) return times;
    // A time of day as one number: in minutes, in hours, as 1930, or in seconds.
    const asDigits = Math.floor(limit / 100) * MS_IN.h + (limit % 100) * MS_IN.min;
    const sums = [limit * MS_IN.min, limit * MS_IN.h, asDigits, limit * MS_IN.s]
      .filter((ms, at) => ms > 0 && ms < MS_IN.d && (at < 2 || limit >= 100))
      .map((ms) => nextIn(MS_IN.d, Math.ceil(ms / MS_IN.s) * MS_IN.s, now));
    return [...times, ...sums];
  });
}

/** The jumps that would carry an interval just past its limit. */
function jumpsFor(question: Question, units: number[]): number[] {
  if (question.table || [...question.asked].some((what) => what in FIELDS)) return [];
  const { operands, varies } = question;
  const gap = Math.abs(operands[0] - operands[1]);
  const limits = varies.every(Boolean) || !limitsOf(question)[0] ? [gap] : limitsOf(question);
  return limits
    .flatMap((limit) => units.map((unit) => (Math.ceil(Math.abs(limit)) + 1) * unit))
    .filter((ms) => ms >= MS_IN.s && ms <= LONGEST_JUMP_MS);
}

/** Such as the hours in a list, or the keys of a timetable. */
function numbersIn(table: unknown, areItems: boolean): number[] {
  if (typeof table !== 'object' || !table) return [];
  const isKeyed = table instanceof Map || table instanceof Set;
  const all: unknown[] = isKeyed
    ? [...table.keys()]
    : areItems
      ? Object.values(table)
      : Object.keys(table).map(Number);
  return all.filter((it): it is number => Number.isFinite(it)).slice(0, LONGEST_TABLE);
}

export class ClockMoves {
  readonly #questions = new Map<number, Question>();
  /** All that was ever asked, since a table of hours needs no comparison. */
  readonly #asked = new Set<string>();

  /** Does the work of a step, and learns from it. */
  during(step: string, work: () => void): void {
    const asked = new Set<string>();
    let left = 0;
    const onAsk = (what: string): void => {
      if (!left) asked.clear();
      left = REACH;
      asked.add(what);
      this.#asked.add(what);
    };
    const onCompare: Listener = (site, relation, a, b) => {
      const [key, within] = relation === 'in' ? [a, b] : [b, a];
      // A list that the time only indexes singles out no time.
      const isTable = relation === 'has' || !Array.isArray(within);
      const table =
        left && isTable && Number.isFinite(key) && numbersIn(within, relation === 'has');
      if (table && table.length) {
        this.#questions.set(site, { asked: new Set(asked), operands: [], varies: [], table, step });
      }
      if (!left || !Number.isFinite(a) || !Number.isFinite(b)) return;
      left--;
      const operands = [a, b] as number[];
      const known = this.#questions.get(site);
      const varies = operands.map(
        (it, at) => !!known && (known.varies[at] || known.operands[at] !== it),
      );
      this.#questions.set(site, { asked: new Set(asked), operands, varies, step });
    };
    watchingTime(onAsk, () => listening(onCompare, work));
  }

  /** `again` gives the steps that would put a question anew, for the step that did before. */
  at(now: number, again: (step: string) => string[] | undefined, random?: Random): Move[] {
    if (!this.#asked.size || now + 2 * LONGEST_JUMP_MS > END_OF_TIME) return [];
    const movesFor = (question: Question, units: number[]): Move[] => {
      const after = again(question.step);
      // Play may come to the question later.
      if (!after && !random) return [];
      return [
        ...timesFor(question, now)
          .filter((ms) => ms > now)
          .map((ms) => clockStep(ms, now)),
        ...jumpsFor(question, units).map(jumpStep),
      ].map((step) => ({ steps: [step, ...(after ?? [])], weight: WEIGHT.compared }));
    };
    const questions = [...this.#questions.values()];
    if (!random) {
      const moves = questions.flatMap((question) => movesFor(question, UNITS.slice(0, 2)));
      const distinct = new Map(moves.map((move) => [move.steps.join('\n'), move]));
      return [...distinct.values()].slice(0, MOST_MOVES);
    }
    const drawn = Array.from({ length: questions.length && MOVES_IN_PLAY }, () => {
      const moves = movesFor(pick(questions, random), UNITS);
      return moves.length ? [pick(moves, random)] : [];
    });
    return [...drawn.flat(), ...this.#anyTime(now, random)];
  }

  #anyTime(now: number, random: Random): Move[] {
    const fields = [...this.#asked].filter((what) => what in FIELDS);
    const times = fields.map((field) => {
      const [min, max, next] = FIELDS[field];
      return next(min + Math.floor(random() * (max - min + 1)), now);
    });
    const steps = fields.length
      ? times.filter((ms) => ms > now).map((ms) => clockStep(ms, now))
      : [jumpStep(Math.ceil((MS_IN.d / MS_IN.s) ** random()) * MS_IN.s)];
    return steps.map((step) => ({ steps: [step], weight: WEIGHT.anyTime }));
  }
}
