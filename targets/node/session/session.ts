// The one run that every tab shares: its pace, its place on the timeline and its breakpoints.
// It sets no timer and knows no socket: call `update` often, and `obey` for each command.
import type { InspectionEvent } from 'xstate';
import { Breakpoints } from '../../../tools/debugger/breakpoints.ts';
import type { Step } from '../../../tools/debugger/observer.ts';
import { Pace } from '../../../tools/debugger/pace.ts';
import type { Run, Stage } from '../../../tools/debugger/run.ts';
import { InputLog } from '../../../tools/debugger/input-log.ts';
import { Timeline } from '../../../tools/debugger/timeline.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { missingActionsIn, warningsOf } from '../missing-actions.ts';
import type { MockDevice } from '../mock-device.ts';
import { refusalsIn } from '../refusals.ts';
import type { Part } from '../parts/part.ts';
import type { Step as ScenarioStep } from '../scenario/parse.ts';
import type { Breakpoint, Command, Notice, Playback, View } from './protocol.ts';
import { inputLogOf } from './read-scenario.ts';
import { settle } from './settle.ts';
import { writeScenario } from './write-scenario.ts';

/** How long the clock may stand still to make up for the time that inputs took in advance. */
const LONGEST_LEAD_MS = 120;

const TIMELINE_FULL =
  'The timeline is full, so play from here on is not recorded. Restart, or switch off and on, for a new one.';

const STILL_WAITING = 'No event came in all that time. Step again to go on.';

export const notice = (level: Notice['level'], text: string): Notice => ({
  type: 'notice',
  level,
  text,
});

const lostText = ({ machine, label }: Breakpoint): string =>
  `The breakpoint at ${machine} › ${label} was removed, since the chart no longer has a place for it.`;

/** A project and one way to start it, as a session runs it. */
export interface Simulation<D extends MockDevice = MockDevice> extends Stage<D> {
  /** For the page's panels. */
  view: View;
  parts: Part[];
  /** The lines with which a scenario of the run begins. */
  preamble: () => string[];
  longestMs: number;
  /** What Step says when no event is coming. */
  idleText: string;
}

export abstract class Session<D extends MockDevice = MockDevice> {
  timeline!: Timeline<D>;
  onNotice: ((notice: Notice) => void) | undefined;
  onInspection: ((event: InspectionEvent) => void) | undefined;
  powered = true;
  protected simulation!: Simulation<D>;
  protected paused = false;
  protected readonly pace = new Pace();
  readonly #breakpoints = new Breakpoints((lost) =>
    this.tell('warning', lost.map(lostText).join('\n')),
  );
  #hit: { step: Step; breakpoint: Breakpoint } | undefined;

  /** Starts a new timeline. */
  protected abstract restart(): void;

  get breakpoints(): Breakpoint[] {
    return this.#breakpoints.all;
  }

  get view(): View {
    return this.simulation.view;
  }

  /** The run up to the moment that is shown, for `statecade run`. */
  scenario(): string {
    return writeScenario(this.simulation.preamble(), this.simulation.parts, this.timeline);
  }

  /** A `Display` message, as JSON. */
  get display(): string {
    return this.timeline.moment.display;
  }

  get playback(): Playback {
    const { ms, fromMs, toMs, isPast, step, moment } = this.timeline;
    return {
      ...{ ms, fromMs, toMs, isPast },
      paused: this.paused || moment.failure !== undefined,
      speed: this.pace.speed,
      isReplay: false,
      steps: moment.steps,
      isAtStep: step !== undefined,
      focus: moment.failure?.actor ?? step?.actor,
      hit: step && step === this.#hit?.step ? this.#hit.breakpoint : undefined,
    };
  }

  /** What is wrong at the moment that is shown. */
  get troubles(): Notice[] {
    const { moment, inputLog, head } = this.timeline;
    const skipped = warningsOf(missingActionsIn([], head.skipped.all));
    const advice = 'Step back to see why, or download the run to report it.';
    return [
      ...(moment.failure ? [notice('error', `${moment.failure.text}\n${advice}`)] : []),
      ...(inputLog.isFull ? [notice('warning', TIMELINE_FULL)] : []),
      ...[...skipped, ...refusalsIn(head.device.refused, moment.failure?.text)].map((text) =>
        notice('warning', text),
      ),
    ];
  }

  protected get isWorking(): boolean {
    return this.powered && !this.timeline.moment.failure;
  }

  /** Lets this much of the wall clock's time pass. */
  update(wallMs: number, topSpeed = Infinity): void {
    if (!this.paused && this.isWorking) {
      this.pace.elapse(wallMs, topSpeed);
      const ms = this.pace.dueMs;
      if (ms > 0) {
        this.pace.spend(ms);
        this.runOn(this.timeline.ms + ms);
      }
    }
    this.timeline.catchUp();
  }

  /** Nobody can see the run. Only a console has games to pause. */
  pauseGame(): void {}

  obey(command: Command): void {
    const { timeline } = this;
    switch (command.type) {
      case 'pause':
        return void (this.paused = command.paused);
      case 'speed':
        return void (this.pace.speed = command.factor);
      case 'seek':
        return this.#goTo(() => timeline.seek(Math.round(command.ms)));
      case 'showStep':
        return this.#goTo(
          () => timeline.showStep(command.index),
          'That event is no longer on the timeline.',
        );
      case 'stepBack':
        return this.#goTo(
          () => timeline.showStep(timeline.moment.steps - 2),
          'This is the start of the timeline.',
        );
      case 'step':
        return this.#goOn(() => this.#step(), this.simulation.idleText);
      case 'fireTimer':
        return this.#goOn(
          () => this.#fireTimer(command.actor, command.event),
          'That timer is no longer running.',
        );
      case 'present':
        timeline.runOn(timeline.head.now, () => false);
        return void (this.paused = false);
      case 'restart':
        this.paused = false;
        return this.restart();
      case 'breakpoint':
        this.#hit = undefined;
        return this.#breakpoints.set(command.breakpoint, command.on);
      case 'settle':
        if (!this.isWorking) return this.tell('info', 'Nothing is running. Step back, or restart.');
        return settle(command, timeline, (work) => this.act(work), this.tell.bind(this, 'info'));
      default:
        throw new UserError(
          `The simulator ignored "${command.type}", which is not for this ${this.view.type}.`,
        );
    }
  }

  protected runOn(untilMs: number): void {
    this.paused = this.timeline.runOn(untilMs, this.#breaksAt);
  }

  protected tell(level: Notice['level'], text: string): void {
    this.onNotice?.(notice(level, text));
  }

  protected begin(simulation: Simulation<D>): void {
    this.powered = true;
    this.simulation = simulation;
    this.#adopt(new Timeline(simulation, new InputLog(simulation.longestMs)));
    // The first steps have no input to set them off.
    if (this.timeline.stopSince(0, this.#breaksAt)) this.paused = true;
  }

  /** Plays a scenario's steps, and pauses at their end or at a failure. */
  protected beginWith(simulation: Simulation<D>, steps: ScenarioStep[]): void {
    const inputLog = inputLogOf<D>(steps, simulation.parts, simulation.longestMs);
    this.#adopt(new Timeline(simulation, inputLog));
    this.simulation = simulation;
    this.paused = this.powered = true;
  }

  /** Plays the same inputs in another simulation, and comes back to the same step. */
  protected replayOn(simulation: Simulation<D>): void {
    this.simulation = simulation;
    const { inputLog, place, branches } = this.timeline;
    const { hit } = this.playback;
    const timeline = new Timeline(simulation, inputLog, place?.ms);
    timeline.branches = branches;
    if (place) timeline.returnTo(place);
    this.#adopt(timeline, true);
    if (place?.isFailure && !timeline.moment.failure) this.paused = true;
    if (hit && timeline.step) this.#breaksAt(timeline.step);
  }

  /** Gives inputs. They take their time at once, and the clock then waits for the wall's. */
  protected act(work: (run: Run<D>) => void): void {
    const { timeline } = this;
    const before = timeline.ms;
    if (timeline.act(work, this.#breaksAt)) this.paused = true;
    this.pace.spend(timeline.ms - before, LONGEST_LEAD_MS);
  }

  #adopt(timeline: Timeline<D>, isSameRun = false): void {
    timeline.onInspection = (event) => this.onInspection?.(event);
    this.timeline = timeline;
    this.pace.owedMs = 0;
    this.#breakpoints.moveTo(timeline.stage.charts, isSameRun);
  }

  readonly #breaksAt = (step: Step): boolean => {
    const hit = this.#breakpoints.hitBy(step.explanation);
    if (hit) this.#hit = { step, breakpoint: hit };
    return hit !== undefined;
  };

  /** Returns false if there is nothing to wait for. */
  #step(): boolean {
    const { timeline } = this;
    if (timeline.stepOn()) return true;
    const isTiming = timeline.moment.actors.some(({ timers }) => timers.length);
    if (!isTiming || timeline.moment.failure || !timeline.head.device.isBusy()) return false;
    this.tell('info', STILL_WAITING);
    return true;
  }

  #fireTimer(actor: string, event: string): boolean {
    const { timers } = this.timeline.moment.actors.find(({ id }) => id === actor) ?? {};
    const timer = timers?.find((one) => one.event === event);
    if (!timer) return false;
    const stopsAt = (step: Step): boolean =>
      this.#breaksAt(step) || (step.actor === actor && step.explanation.event === event);
    this.timeline.runOn(Math.max(this.timeline.ms + 1, Math.ceil(timer.dueMs)), stopsAt);
    return true;
  }

  /** The past is shown with the power on, as it was. */
  #goTo(move: () => boolean | void, otherwise = ''): void {
    this.paused = this.powered = true;
    if (move() === false) this.tell('info', otherwise);
  }

  #goOn(move: () => boolean, otherwise: string): void {
    if (!this.powered) return this.tell('info', 'The power is off. Switch it on to step.');
    this.paused = true;
    if (!move() && !this.timeline.moment.failure) this.tell('info', otherwise);
  }
}
