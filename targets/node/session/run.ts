// One device, from its first power-on. It plays what is on its tape, and records what is not.
import type { AnyActorRef, InspectionEvent } from 'xstate';
import type { MatrixKind } from '../../../drivers/espruino/wiring.ts';
import { HOLD_MS, POLL_MS } from '../../../drivers/joystick.ts';
import type { FlashMemory } from '../flash-memory.ts';
import type { ConfiguredSetup } from '../levels/add-levels.ts';
import { NodeDevice } from '../node-device.ts';
import { CENTRE, STICK_POSITIONS } from '../stick.ts';
import { Observer } from '../../../tools/debugger/observer.ts';
import { StandInMemory } from './stand-in-memory.ts';
import type { Steppable } from '../../../tools/debugger/stepping.ts';
import { Tape } from '../../../tools/debugger/tape.ts';
import { INPUTS, type Input, type StickInput } from './inputs.ts';

/** All that it takes to play a run again. */
interface Recording {
  setup: ConfiguredSetup;
  seed: number;
  /** The flash as it was at time 0. */
  flash: FlashMemory;
  tape: Tape<Input>;
}

export const positionOf = (stick: StickInput): readonly [number, number] =>
  stick === 'centre' ? [CENTRE, CENTRE] : STICK_POSITIONS[stick];

export class Run implements Steppable {
  readonly device: NodeDevice;
  readonly observer: Observer;
  stick: StickInput = 'centre';
  isPressed = false;
  /** When the press under way began. A button that is held at boot is no press. */
  pressedAt: number | undefined;
  /** How many of the tape's inputs have been played. */
  played = 0;
  /** It writes to a copy of the flash, and leaves the user's save alone. */
  isReplay = true;
  /** What a machine threw. It stands until the next power cycle. */
  failure: string | undefined;
  onInspection: ((event: InspectionEvent) => void) | undefined;
  #bootedAt = 0;

  private constructor(
    readonly recording: Recording,
    memory: FlashMemory,
  ) {
    const { setup, seed } = recording;
    const inspect = (event: InspectionEvent): void => {
      this.observer.note(event);
      this.onInspection?.(event);
    };
    this.device = new NodeDevice({ setup, seed, memory, inspect });
    this.observer = new Observer(this.device.clock.now);
    this.#apply('power-cycle');
  }

  static record(setup: ConfiguredSetup, seed: number, memory: FlashMemory): Run {
    const run = new Run({ setup, seed, flash: memory.copy(), tape: new Tape(INPUTS) }, memory);
    run.isReplay = false;
    return run;
  }

  /** The same run at time 0, on a copy of the flash, so that it cannot touch the user's save. */
  rewound(): Run {
    return new Run(this.recording, this.recording.flash.copy());
  }

  /** The same run at this moment on another matrix. If this one writes to `save`, so will that. */
  replayedOn(matrix: MatrixKind, save: FlashMemory): Run {
    const { recording } = this;
    const memory = new StandInMemory(recording.flash.copy().bytes);
    const run = new Run({ ...recording, setup: { ...recording.setup, matrix } }, memory);
    run.advance(this.now);
    run.isReplay = this.isReplay || !memory.handOverTo(save);
    return run;
  }

  /** It has gone on past the end of a full tape, where no replay can follow. */
  get isUnrecorded(): boolean {
    const { isFull, endMs } = this.recording.tape;
    return isFull && this.now >= endMs;
  }

  get now(): number {
    return this.device.clock.now();
  }

  get root(): AnyActorRef {
    return this.device.actor;
  }

  get inputsEndMs(): number {
    const isHeld = this.isPressed || this.stick !== 'centre';
    return Math.max(this.recording.tape.endMs, isHeld ? this.now + HOLD_MS : 0);
  }

  get msToNextPoll(): number {
    return POLL_MS - ((this.now - this.#bootedAt) % POLL_MS);
  }

  advance(ms: number): void {
    const { tape } = this.recording;
    const until = this.now + ms;
    for (let next; (next = tape.at(this.played)) && next.ms <= until; this.played++) {
      this.#advanceTo(next.ms);
      this.#apply(next.input);
    }
    this.#advanceTo(until);
    tape.reach(until);
  }

  /** Gives up the recorded future, to go on another way. */
  branch(): void {
    this.recording.tape.cut(this.played, this.now);
  }

  input(input: Input): void {
    this.branch();
    this.recording.tape.add(input);
    this.played = this.recording.tape.length;
    this.#apply(input);
  }

  #advanceTo(ms: number): void {
    // Even an advance of 0 runs timers, and a replay must run just the ones that the run did.
    if (ms > this.now) this.#attempt(() => this.device.advance(ms - this.now));
  }

  #apply(input: Input): void {
    if (input === 'power-cycle') {
      this.failure = undefined;
      this.#bootedAt = this.now;
      this.pressedAt = undefined;
      this.#attempt(() => this.device.powerOn());
    } else if (input === 'button down' || input === 'button up') {
      this.isPressed = input === 'button down';
      this.pressedAt = this.isPressed ? this.now : undefined;
      this.device.setButton(this.isPressed);
    } else {
      this.stick = input;
      this.device.setStick(...positionOf(input));
    }
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.failure ??= error instanceof Error ? error.message : String(error);
    }
  }
}
