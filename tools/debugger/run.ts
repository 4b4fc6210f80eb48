// One device, from its first power-on. It plays the inputs in its log, and logs any new ones.
import type { InspectionEvent } from 'xstate';
import { textOfThrown } from '../errors/thrown.ts';
import type { Charts } from './charts.ts';
import type { VirtualClock } from './clock.ts';
import type { Failure, History, Moment } from './history.ts';
import { Observer, type Step } from './observer.ts';
import { Pool } from './pool.ts';
import { SkippedActions } from './skipped-actions.ts';
import type { InputLog } from './input-log.ts';

/** What the debugger needs of a device. Each method that runs a machine throws if that fails. */
export interface Debuggable {
  readonly clock: VirtualClock;
  powerOn(): void;
  advance(ms: number): void;
  /** What it shows, which the debugger only keeps, as JSON. */
  display(): object;
  /** Whether anything that is worth waiting for will happen with no further input. */
  isBusy(): boolean;
}

/** Something done to a device that takes no time, with the line that stands for it in a scenario. */
export type Input<D> = { text: string; run?(device: D): void } | 'power-cycle';

/** All that it takes, beside an input log, to play a run again. */
export interface Stage<D extends Debuggable> {
  /** A new device, switched off. The same inputs must make each one do the same. */
  build(inspect: (event: InspectionEvent) => void): D;
  readonly charts: Charts;
  /** The place in the source that an error came from, such as `game.ts:12`. */
  sourceOf(error: unknown): string | undefined;
}

/** A run that keeps no history need not stop at each timer. */
const UNRECORDED_STRIDE_MS = 1000;

export class Run<D extends Debuggable> {
  readonly device: D;
  readonly observer: Observer;
  now = 0;
  /** How many of the logged inputs have been played. */
  played = 0;
  /** What a machine threw. Time stands still until the next power cycle. */
  failure: Failure | undefined;
  onInspection: ((event: InspectionEvent) => void) | undefined;
  readonly skipped = new SkippedActions();
  #history: History | undefined;
  readonly #displays = new Pool<string>();

  constructor(
    private readonly stage: Stage<D>,
    private readonly inputLog: InputLog<Input<D>>,
    history?: History,
  ) {
    this.device = stage.build((event) => {
      this.skipped.hear(event);
      this.observer.note(event);
      this.onInspection?.(event);
    });
    this.observer = new Observer(this.device.clock.now, stage.charts);
    if (history) this.recordTo(history);
    this.#apply('power-cycle');
  }

  recordTo(history: History): void {
    this.#history = history;
    this.observer.record({ between: () => this.#capture(), step: (step) => this.#capture(step) });
    this.#capture();
  }

  advance(ms: number): void {
    this.runTo(this.now + ms);
  }

  /** Plays at most `inputs` of the logged inputs, and stops after `strides` stretches of time. */
  runTo(ms: number, { inputs = Infinity, strides = Infinity } = {}): void {
    for (;;) {
      const next = this.played < inputs ? this.inputLog.at(this.played) : undefined;
      if (next && next.ms <= this.now) {
        this.played++;
        this.#apply(next.input);
        continue;
      }
      // Even an advance of 0 runs timers, and a replay must run just the ones that the run did.
      if (this.now >= ms || this.failure || strides-- <= 0) return;
      const least = this.now + (this.#history ? 1 : UNRECORDED_STRIDE_MS);
      const due = Math.max(least, Math.ceil(this.device.clock.nextDue));
      this.now = Math.min(ms, due, next?.ms ?? Infinity);
      this.inputLog.reach(this.now);
      this.#attempt(() => this.device.advance(this.now - this.device.clock.now()));
    }
  }

  /** Whatever the input log holds beyond this moment is given up. */
  input(input: Input<D>): void {
    this.inputLog.cut(this.played, this.now);
    this.inputLog.add(input);
    this.played = this.inputLog.length;
    this.#apply(input);
  }

  #apply(input: Input<D>): void {
    if (input !== 'power-cycle') return this.#attempt(() => input.run?.(this.device));
    this.failure = undefined;
    this.observer.forgetActors();
    this.#attempt(() => this.device.powerOn());
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.failure ??= this.#describe(error);
    }
    this.#capture();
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
    const message = textOfThrown(cause);
    return { text: `${culprit.filter(Boolean).join('')}: ${message}`, actor: blame?.actor };
  }

  /** A step's effects come after it, so its moment is updated until more time or input comes. */
  #capture(step?: Step): void {
    const history = this.#history;
    if (!history) return;
    const { now: ms, played, failure, observer } = this;
    const { steps, roster } = observer;
    const { actors, finished } = roster;
    const ended = roster.takeEnded();
    const shown = JSON.stringify(this.device.display());
    const display = this.#displays.share(shown, shown);
    const moment: Moment = { ms, played, steps, step, actors, finished, ended, display, failure };
    if (step || history.isEmpty) return history.add(moment);
    const { last } = history;
    const isSame =
      actors === last.actors &&
      finished === last.finished &&
      display === last.display &&
      failure === last.failure;
    if (isSame) return;
    if (ms !== last.ms || played !== last.played) return history.add(moment);
    Object.assign(last, { actors, finished, display, failure });
    if (ended) last.ended = last.ended?.concat(ended) ?? ended;
  }
}
