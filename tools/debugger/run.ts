// One device, from its first power-on. It plays what is on its tape, and records what is not.
import type { InspectionEvent } from 'xstate';
import type { Charts } from './charts.ts';
import type { VirtualClock } from './clock.ts';
import type { Failure, Film, Moment } from './film.ts';
import { Observer, type Step } from './observer.ts';
import { Pool } from './pool.ts';
import type { Tape } from './tape.ts';

/** A device, as the debugger works it. Each method that runs a machine throws if that fails. */
export interface Rig<Input = unknown> {
  readonly clock: VirtualClock;
  powerOn(): void;
  apply(input: Input): void;
  advance(ms: number): void;
  /** What it shows, as text that the debugger only keeps. */
  display(): string;
  /** Whether anything that is worth waiting for will happen with no further input. */
  isBusy(): boolean;
}

export type InputOf<R extends Rig> = Parameters<R['apply']>[0] | 'power-cycle';

/** All that it takes, beside a tape, to play a run again. */
export interface Stage<R extends Rig> {
  /** A new device, switched off. The same inputs must make each one do the same. */
  build(inspect: (event: InspectionEvent) => void): R;
  readonly charts: Charts;
  /** The place in the source that an error came from, such as `game.ts:12`. */
  sourceOf(error: unknown): string | undefined;
}

/** A run that is not filmed need not stop at each timer. */
const UNFILMED_STRIDE_MS = 1000;

export class Run<R extends Rig> {
  readonly rig: R;
  readonly observer: Observer;
  now = 0;
  /** How many of the tape's inputs have been played. */
  played = 0;
  /** What a machine threw. Time stands still until the next power cycle. */
  failure: Failure | undefined;
  onInspection: ((event: InspectionEvent) => void) | undefined;
  #film: Film | undefined;
  readonly #displays = new Pool<string>();

  constructor(
    private readonly stage: Stage<R>,
    private readonly tape: Tape<InputOf<R>>,
    film?: Film,
  ) {
    this.rig = stage.build((event) => {
      this.observer.note(event);
      this.onInspection?.(event);
    });
    this.observer = new Observer(this.rig.clock.now, stage.charts);
    if (film) this.filmOn(film);
    this.#apply('power-cycle');
  }

  filmOn(film: Film): void {
    this.#film = film;
    this.observer.record({ between: () => this.#shoot(), step: (step) => this.#shoot(step) });
    this.#shoot();
  }

  advance(ms: number): void {
    this.runTo(this.now + ms);
  }

  /** Plays at most `inputs` of the tape's inputs, and gives up after `strides` stretches of time. */
  runTo(ms: number, { inputs = Infinity, strides = Infinity } = {}): void {
    for (;;) {
      const next = this.played < inputs ? this.tape.at(this.played) : undefined;
      if (next && next.ms <= this.now) {
        this.played++;
        this.#apply(next.input);
        continue;
      }
      // Even an advance of 0 runs timers, and a replay must run just the ones that the run did.
      if (this.now >= ms || this.failure || strides-- <= 0) return;
      const least = this.now + (this.#film ? 1 : UNFILMED_STRIDE_MS);
      const due = Math.max(least, Math.ceil(this.rig.clock.nextDue));
      this.now = Math.min(ms, due, next?.ms ?? Infinity);
      this.tape.reach(this.now);
      this.#attempt(() => this.rig.advance(this.now - this.rig.clock.now()));
    }
  }

  /** Whatever the tape holds beyond this moment is given up. */
  input(input: InputOf<R>): void {
    this.tape.cut(this.played, this.now);
    this.tape.add(input);
    this.played = this.tape.length;
    this.#apply(input);
  }

  #apply(input: InputOf<R>): void {
    if (input !== 'power-cycle') return this.#attempt(() => this.rig.apply(input));
    this.failure = undefined;
    this.observer.forgetActors();
    this.#attempt(() => this.rig.powerOn());
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.failure ??= this.#describe(error);
    }
    this.#shoot();
  }

  #describe(error: unknown): Failure {
    const blame = this.observer.blameFor(error);
    const cause = blame ? blame.cause : error;
    const source = this.stage.sourceOf(cause);
    const culprit = [
      blame ? `The machine ${blame.machine} failed` : 'The program failed',
      blame?.state && ` in the state ${blame.state}`,
      blame?.what && `, in ${blame.what}`,
      source && `, at ${source}`,
    ];
    const { message = String(cause) } = Object(cause) as Partial<Error>;
    return { text: `${culprit.filter(Boolean).join('')}: ${message}`, actor: blame?.actor };
  }

  /** A step's effects come after it, so its picture is taken again until time or the tape moves on. */
  #shoot(step?: Step): void {
    const film = this.#film;
    if (!film) return;
    const { now: ms, played, failure, observer } = this;
    const { steps, actors, finished } = observer;
    const shown = this.rig.display();
    const display = this.#displays.share(shown, shown);
    const moment: Moment = { ms, played, steps, step, actors, finished, display, failure };
    if (step || film.isEmpty) return film.add(moment);
    const { last } = film;
    const isSame =
      actors === last.actors &&
      finished === last.finished &&
      display === last.display &&
      failure === last.failure;
    if (isSame) return;
    if (ms === last.ms && played === last.played)
      Object.assign(last, { actors, finished, display, failure });
    else film.add(moment);
  }
}
