// A run and a position in it. The past is shown from the history, so going there costs no replay.
// Only an input in the past needs live actors, and a standby run replays its way there meanwhile.
import type { InspectionEvent } from 'xstate';
import { History, type Moment } from './history.ts';
import type { Step } from './observer.ts';
import { stepFor, stepsUpTo, type Place } from './place.ts';
import { Run, type Debuggable, type Input, type Stage } from './run.ts';
import { Scout } from './scout.ts';
import type { InputLog } from './input-log.ts';

/** Of a run that is played again, this much is recorded at once, and the rest in spare moments. */
export const RECORDED_AT_ONCE_MS = 30_000;
/** What one call of `catchUp` does. Each is a few milliseconds of work on the console. */
const UNRECORDED_STRIDES = 20;
const RECORDED_STRIDES = 150;
/** A timer that never leads to an event must not hold the host for ever. */
const MOST_STRIDES = 400_000;

interface Cursor {
  ms: number;
  played: number;
  moment: Moment;
  /** It is on this step, and others may follow in the same millisecond. */
  step?: Step;
}

type StopsAt = (step: Step) => boolean;

export class Timeline<D extends Debuggable> {
  history!: History;
  /** The run that has gone furthest. It waits while the past is shown. */
  head!: Run<D>;
  /** Rises whenever a future is given up. */
  branches = 0;
  onInspection: ((event: InspectionEvent) => void) | undefined;
  #cursor: Cursor | undefined;
  /** The user went back. A breakpoint or a step can also leave the cursor a little behind. */
  #wentBack = false;
  /** Kept until the user moves, since this run may fail before it or lack its step. */
  #returnedTo: Place | undefined;
  readonly #scout = new Scout(() => new Run(this.stage, this.inputLog.apart));
  #standby: Run<D> | undefined;
  #backlog: { run: Run<D>; history: History } | undefined;

  /** Plays the whole input log, or as far as a failure. The history will include `neededMs`. */
  constructor(
    readonly stage: Stage<D>,
    readonly inputLog: InputLog<Input<D>>,
    neededMs = inputLog.endMs,
  ) {
    this.#replay(neededMs - RECORDED_AT_ONCE_MS);
  }

  get ms(): number {
    return this.#cursor?.ms ?? this.head.now;
  }

  get played(): number {
    return this.#cursor?.played ?? this.head.played;
  }

  get moment(): Moment {
    return this.#cursor?.moment ?? this.history.last;
  }

  /** As `moment`, but after the rest of its millisecond, which is as near as a scenario can come. */
  get settled(): Moment {
    return this.history.at(this.ms, this.played);
  }

  /** The step that is shown, if it was stepped to, picked or stopped at. */
  get step(): Step | undefined {
    return this.#cursor?.step;
  }

  get fromMs(): number {
    return this.#backlog ? 0 : this.history.first.ms;
  }

  get toMs(): number {
    return Math.min(this.head.now, this.inputLog.endMs);
  }

  get isAtHead(): boolean {
    return !this.#cursor;
  }

  /** An input here would give up a recorded future. */
  get isPast(): boolean {
    const { head, ms, played } = this;
    return this.#wentBack && ms <= this.inputLog.endMs && (ms < head.now || played < head.played);
  }

  /** It has gone on past the end of a full input log, where no replay can follow. */
  get isUnrecorded(): boolean {
    return this.inputLog.isFull && this.ms >= this.inputLog.endMs;
  }

  /** The run that is at the time that is shown, unless it is still on its way there. */
  get liveRun(): Run<D> | undefined {
    if (!this.isPast) return this.head;
    const run = this.#standby;
    return run?.now === this.ms && run.played === this.played ? run : undefined;
  }

  /** Undefined if it only follows the head. A failure is a place, since time stands still there. */
  get place(): Place | undefined {
    if (this.#returnedTo) return this.#returnedTo;
    const { ms, played, moment, history, inputLog } = this;
    // One that an edit brought about, at the start or in the middle of a run, is not where the user was.
    const isEnd = (ms > 0 || played > 0) && ms === inputLog.endMs && played === inputLog.length;
    const isFailure = !!moment.failure && isEnd;
    if (this.isAtHead && !isFailure) return undefined;
    const isAtStep = this.isAtHead ? moment.step && moment.ms === ms : this.step;
    const steps = isAtStep ? stepsUpTo(history, moment) : undefined;
    return { ms, played, wentBack: this.#wentBack, isFailure, steps };
  }

  /** Takes a place on another timeline of the same inputs. */
  returnTo(place: Place): void {
    const { ms, played } = place;
    this.#returnedTo = place;
    if (ms > this.head.now || played > this.head.played) return;
    const moment = stepFor(this.history, place);
    this.#cursor = {
      ms,
      played,
      moment: moment ?? this.history.at(ms, played),
      step: moment?.step,
    };
    this.#wentBack = place.wentBack;
  }

  seek(ms: number): void {
    if (ms < this.history.first.ms) this.#fillIn(Infinity);
    this.#showTime(Math.max(this.fromMs, Math.min(ms, this.toMs)));
    this.#wentBack = !this.isAtHead;
  }

  /** Returns false if the history has no such step. */
  showStep(index: number): boolean {
    if (index < this.history.first.steps) this.#fillIn(Infinity);
    const moment = this.history.step(index);
    if (!moment) return false;
    this.#wentBack ||= moment.steps < this.moment.steps || moment.ms < this.ms;
    return this.#stopAt(moment);
  }

  /** Goes to the next step. If there is none, it lets no time pass for the sake of a poll. */
  stepOn(): boolean {
    const { head, history, inputLog } = this;
    const isSure =
      this.moment.steps < history.last.steps || history.last.actors.some((it) => it.timers.length);
    const mayPoll = !isSure && !head.failure && !inputLog.isFull && head.device.isBusy();
    const untilMs = mayPoll && this.#scout.findsOnlyPolls(head) ? head.now : Infinity;
    return this.runOn(untilMs, () => true);
  }

  /** Goes on through the history and beyond it. Returns true if it stopped early, at a step. */
  runOn(untilMs: number, stopsAt: StopsAt): boolean {
    const { history, head } = this;
    for (let index = this.moment.steps, strides = 0; ;) {
      const next = index < history.last.steps ? history.step(index) : undefined;
      if (next) {
        if (next.ms > untilMs) break;
        if (stopsAt(next.step!)) return this.#stopAt(next);
        index++;
      } else {
        if (head.failure || head.now >= untilMs || strides++ === MOST_STRIDES) break;
        if (untilMs === Infinity && !head.device.isBusy()) break;
        this.#wentBack = false;
        head.runTo(untilMs, { strides: 1 });
      }
    }
    this.#showTime(Math.min(untilMs, head.now));
    return false;
  }

  /** Lets `work` give inputs here, in place of any future. Returns true if it then stopped at a step. */
  act(work: (run: Run<D>) => void, stopsAt: StopsAt): boolean {
    if (this.isPast) this.#branch();
    this.#showTime(this.head.now);
    const { steps } = this.history.last;
    work(this.head);
    return this.stopSince(steps, stopsAt);
  }

  /** Lets `work` move the head on, while the moment that is shown stays where it is. */
  extend(work: () => void): void {
    this.#cursor ??= { ms: this.ms, played: this.played, moment: this.moment };
    work();
  }

  /** Looks back over the steps that have just been taken, from this one on. */
  stopSince(from: number, stopsAt: StopsAt): boolean {
    const { history } = this;
    for (let index = from; index < history.last.steps; index++) {
      const moment = history.step(index);
      if (moment && stopsAt(moment.step!)) return this.#stopAt(moment);
    }
    return false;
  }

  /** Does a little of the replaying that may be needed later. Call it often. */
  catchUp(): void {
    if (this.isPast && !this.liveRun) this.#advanceStandby(UNRECORDED_STRIDES);
    else this.#fillIn(RECORDED_STRIDES);
  }

  #newRun(history?: History): Run<D> {
    const run = new Run(this.stage, this.inputLog, history);
    run.onInspection = (event) => this.onInspection?.(event);
    return run;
  }

  #replay(recordFromMs: number): void {
    this.history = new History();
    this.head = this.#newRun(recordFromMs > 0 ? undefined : this.history);
    if (recordFromMs > 0) {
      this.head.runTo(recordFromMs);
      // What leads up to a failure is what the user will want to see.
      if (this.head.failure) return this.#replay(this.head.now - RECORDED_AT_ONCE_MS);
      this.head.recordTo(this.history);
      const history = new History();
      this.#backlog = { history, run: new Run(this.stage, this.inputLog, history) };
    }
    this.head.runTo(this.inputLog.endMs);
  }

  #fillIn(strides: number): void {
    if (!this.#backlog) return;
    const { run, history } = this.#backlog;
    const { ms, played } = this.history.first;
    run.runTo(ms, { inputs: played, strides });
    if (run.now < ms && !run.failure) return;
    this.history.prepend(history);
    this.#backlog = undefined;
  }

  #stopAt(moment: Moment): true {
    this.#returnedTo = undefined;
    this.#cursor = { ms: moment.ms, played: moment.played, moment, step: moment.step };
    return true;
  }

  #showTime(ms: number): void {
    this.#returnedTo = undefined;
    const isHead = ms >= this.head.now;
    this.#cursor = isHead
      ? undefined
      : { ms, played: this.inputLog.countAt(ms), moment: this.history.at(ms) };
    if (isHead) [this.#wentBack, this.#standby] = [false, undefined];
  }

  #advanceStandby(strides: number): Run<D> {
    const { ms, played } = this;
    let run = this.#standby;
    if (!run || run.now > ms || run.played > played) run = this.#standby = this.#newRun();
    run.runTo(ms, { inputs: played, strides });
    return run;
  }

  #branch(): void {
    const { ms, played } = this;
    this.head = this.#advanceStandby(Infinity);
    this.inputLog.cut(played, ms);
    this.history.cutAfter(this.settled);
    this.head.recordTo(this.history);
    this.branches++;
  }
}
