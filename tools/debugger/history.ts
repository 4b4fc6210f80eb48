// All that a run has shown, as a snapshot for each step and each change of its displays. Actors
// hold closures and module state, so they cannot be restored; their snapshots can be shown.
import type { Step } from './observer.ts';
import type { ActorView } from './protocol.ts';

export interface Failure {
  text: string;
  /** The id of the actor in which it began. */
  actor?: string;
}

/** Moments share whatever has not changed between them. */
export interface Moment {
  ms: number;
  /** How many inputs and steps there have been, its own step included. */
  played: number;
  steps: number;
  step: Step | undefined;
  actors: ActorView[];
  finished: ActorView[];
  /** The last pictures of the actors that have finished since the moment before. */
  ended?: ActorView[];
  display: string;
  failure: Failure | undefined;
}

export const MOST_MOMENTS = 250_000;
/** Dropping moves all that is left, so it is done seldom. */
const DROPPED_AT_ONCE = 10_000;

export class History {
  #moments: Moment[] = [];

  get first(): Moment {
    return this.#moments[0];
  }

  get last(): Moment {
    return this.#moments.at(-1)!;
  }

  get isEmpty(): boolean {
    return !this.#moments.length;
  }

  add(moment: Moment): void {
    if (this.#moments.push(moment) > MOST_MOMENTS) this.#moments.splice(0, DROPPED_AT_ONCE);
  }

  /** What was shown at this time, after at most this many inputs. */
  at(ms: number, played = Infinity): Moment {
    return this.#moments[
      Math.max(0, this.#countWhile((it) => it.ms <= ms && it.played <= played) - 1)
    ];
  }

  /** The moment of a step. The run's first is 0. */
  step(index: number): Moment | undefined {
    const moment = this.#moments.at(this.#countWhile(({ steps }) => steps <= index));
    return moment?.step && moment.steps === index + 1 ? moment : undefined;
  }

  /** An actor's last picture, if it had finished by this moment. */
  endOf(actor: string, moment: Moment): ActorView | undefined {
    for (let at = this.#moments.lastIndexOf(moment); at >= 0; at--) {
      const view = this.#moments[at].ended?.find(({ id }) => id === actor);
      if (view) return view;
    }
    return undefined;
  }

  cutAfter(moment: Moment): void {
    this.#moments.length = this.#moments.lastIndexOf(moment) + 1;
  }

  /** Puts in front of this history another of the same run, which ends where this begins. */
  prepend(earlier: History): void {
    this.#moments = earlier.#moments.concat(this.#moments).slice(-MOST_MOMENTS);
  }

  #countWhile(holds: (moment: Moment) => boolean): number {
    let [low, high] = [0, this.#moments.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (holds(this.#moments[middle])) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
