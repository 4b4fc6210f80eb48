// The moments that play may go back to: where a number set a record, or something was first seen.
import { pick } from './pick.ts';
import type { Style } from './style.ts';
import type { Path, Random } from './subject.ts';

const MOST_VALUES = 24;
const MOST_SIGHTS = 4000;
const WEIGHT_OF_SIGHTS = 3;
const MOST_FOR_RECORDS = 0.85;
const GUARDED_BONUS = 5;
const BACK_A_MISS = 8;

/** A point in a run. `steps` may have grown since. */
export interface Checkpoint extends Path {
  length: number;
  /** The steps of the start that it came from, which lead up to what is being tested. */
  least: number;
  style?: Style;
}

export type Progress = 'gained' | 'kept' | 'lost';

/** Where a try begins, with the style that led there or some steps to make again and again. */
export interface Choice {
  path: Path;
  style?: Style;
  stride?: string[];
  /** For a try with one aim: whether the last move gained on it or lost it. */
  progress?: () => Progress;
}

/** The shortest way that is known to a value. */
interface Sight {
  checkpoint: Checkpoint;
  tries: number;
}

/** The highest or the lowest that a number has been. */
interface Extreme {
  name: string;
  /** Negated for a lowest. */
  best: number;
  checkpoint: Checkpoint;
  /** How often it was beaten, and the tries from it since then. */
  gains: number;
  misses: number;
  /** The gains in a row that took no second try. */
  streak: number;
}

/** A score rises again and again, but not at will. A mere counter does, and so is soon left alone. */
const promiseOf = ({ gains, misses, streak }: Extreme): number =>
  Math.min(gains, 4) ** 2 / (1 + misses) / Math.max(1, streak - 1) ** 2;

export const pathTo = ({ preamble, steps, length }: Checkpoint, back = 0): Path => ({
  preamble,
  steps: steps.slice(0, length - back),
});

export class Archive {
  readonly #extremes = new Map<string, [highest: Extreme, lowest: Extreme]>();
  readonly #sights: Sight[] = [];
  readonly #seen = new Map<string, Map<number | string, Sight>>();

  /** The runs that went furthest. */
  get records(): Path[] {
    return this.#beaten
      .sort((a, b) => b.gains - a.gains)
      .map(({ checkpoint }) => pathTo(checkpoint));
  }

  get #beaten(): Extreme[] {
    return [...this.#extremes.values()].flat().filter(({ gains }) => gains);
  }

  /** Gives whether this is a new value, of the first few. */
  see(name: string, value: number | string, checkpoint: Checkpoint): boolean {
    if (!this.#seen.has(name)) this.#seen.set(name, new Map());
    const seen = this.#seen.get(name)!;
    const known = seen.get(value);
    if (known && checkpoint.length < known.checkpoint.length) known.checkpoint = checkpoint;
    if (known || seen.size >= MOST_VALUES) return false;
    const sight = { checkpoint, tries: 0 };
    seen.set(value, sight);
    if (this.#sights.length < MOST_SIGHTS) this.#sights.push(sight);
    return true;
  }

  /** Gives whether this is a record. */
  rank(name: string, value: number, checkpoint: Checkpoint): boolean {
    const first = (best: number): Extreme => ({
      name,
      best,
      checkpoint,
      gains: 0,
      misses: 0,
      streak: 0,
    });
    if (!this.#extremes.has(name)) this.#extremes.set(name, [first(value), first(-value)]);
    return this.#extremes.get(name)!.some((extreme, isLowest) => {
      const best = isLowest ? -value : value;
      if (best === extreme.best && checkpoint.length < extreme.checkpoint.length)
        extreme.checkpoint = checkpoint;
      if (best <= extreme.best) return false;
      // A number that goes to the end of its range in one run has shown only that it has a range.
      if (checkpoint.steps !== extreme.checkpoint.steps || !extreme.gains) {
        extreme.gains++;
        extreme.streak = extreme.misses > 1 ? 0 : extreme.streak + 1;
      }
      Object.assign(extreme, { best, checkpoint, misses: 0 });
      return true;
    });
  }

  /** `isGuarded` favours a number. */
  choose(random: Random, isGuarded: (name: string) => boolean): Choice | undefined {
    const extremes = this.#beaten;
    const weightOf = (extreme: Extreme): number =>
      promiseOf(extreme) * (isGuarded(extreme.name) ? GUARDED_BONUS : 1);
    const total = extremes.reduce((sum, extreme) => sum + weightOf(extreme), 0);
    if (random() < Math.min(MOST_FOR_RECORDS, total / (total + WEIGHT_OF_SIGHTS))) {
      const extreme = pick(extremes, random, weightOf);
      // A record is often set on the way to losing, so each miss may go further back.
      const { checkpoint } = extreme;
      const furthest = Math.min(
        checkpoint.length - checkpoint.least,
        BACK_A_MISS * (++extreme.misses) ** 2,
      );
      return {
        path: pathTo(checkpoint, Math.floor((furthest + 1) * random() ** 2)),
        style: checkpoint.style,
      };
    }
    if (!this.#sights.length) return undefined;
    const sight = pick(
      this.#sights,
      random,
      ({ checkpoint, tries }) => 1 / (1 + tries) ** 2 / (10 + checkpoint.length),
    );
    sight.tries++;
    return { path: pathTo(sight.checkpoint) };
  }
}
