// The one console that every tab shares: its power, its pace and its place on the timeline.
// It sets no timer and knows no socket: call `update` often, and `obey` for each command.
import type { InspectionEvent } from 'xstate';
import { HOLD_MS } from '../../../drivers/joystick.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { quote } from '../json/printable.ts';
import { addLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import { readLevel } from '../levels/read-level.ts';
import { randomSeed } from '../seed.ts';
import { machineOf, runningUnder, snapshotOf } from './actor-tree.ts';
import { chooseLastLevel, startGame } from './dropped-level.ts';
import { moveButton, moveStick, snap, tap } from './hand.ts';
import type { Pointers } from './pointers.ts';
import type { Command, Message, Playback } from './protocol.ts';
import { Run } from './run.ts';
import type { StickInput } from './tape.ts';

export type Notice = Extract<Message, { type: 'notice' }>;

export interface SessionOptions {
  setup: ConfiguredSetup;
  /** The user's own save. `problem` says why a write failed. */
  memory: FlashMemory & { problem?: string };
  seed?: number;
  pointers?: Pointers;
}

/** A longer gap means that the computer slept or no tab was open. The game waits. */
const LONGEST_GAP_MS = 250;
/** How long the clock may stand still to make up for the time that inputs took in advance. */
const LONGEST_LEAD_MS = 120;

export class Session {
  run: Run;
  onNotice: ((notice: Notice) => void) | undefined;
  onInspection: ((event: InspectionEvent) => void) | undefined;
  readonly #options: SessionOptions;
  #setup: ConfiguredSetup;
  #powered = true;
  #paused = false;
  #speed = 1;
  /** Time that the device has yet to live through. Negative while it is ahead. */
  #owedMs = 0;
  #seekingMs: number | undefined;
  /** What the player holds now, which a replayed past may not agree with. */
  #held: { stick: StickInput; pressed: boolean } = { stick: 'centre', pressed: false };

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#setup = options.setup;
    this.run = this.#restart();
  }

  get playback(): Playback {
    return {
      powered: this.#powered,
      paused: this.#paused || this.run.failure !== undefined,
      speed: this.#speed,
      fromMs: 0,
      toMs: this.run.recording.tape.endMs,
      isReplay: this.run.isReplay,
    };
  }

  /** What is wrong at present, for each tab to be told once. */
  get troubles(): Notice[] {
    const { failure, recording } = this.run;
    const troubles: [Notice['level'], string | false | undefined][] = [
      [
        'error',
        failure !== undefined &&
          `A machine failed: ${failure}\nDownload the run to report it. ` +
            'To go on, drag the timeline back, or switch off and on.',
      ],
      ['warning', this.#options.memory.problem],
      [
        'warning',
        recording.tape.isFull &&
          'The timeline is full, so play from here on is not recorded. ' +
            'Switch off and on to start a new one.',
      ],
    ];
    return troubles.flatMap(([level, text]) => (text ? { type: 'notice', level, text } : []));
  }

  get #isWorking(): boolean {
    return this.#powered && this.run.failure === undefined;
  }

  /** Lets this much of the wall clock's time pass. */
  update(wallMs: number): void {
    this.#finishSeek();
    if (this.#paused || !this.#isWorking) return;
    this.#owedMs += Math.min(wallMs, LONGEST_GAP_MS) * this.#speed;
    // Whole milliseconds only, so that a scenario can replay the run.
    const ms = Math.floor(this.#owedMs);
    if (ms <= 0) return;
    this.#owedMs -= ms;
    this.run.advance(ms);
  }

  /** Throws a UserError for a level that cannot be played. */
  obey(command: Exclude<Command, { type: 'inspect' }>): void {
    if (command.type !== 'seek') this.#finishSeek();
    switch (command.type) {
      case 'stick':
        return this.#hold({ stick: snap(command.x, command.y) });
      case 'button':
        return this.#hold({ pressed: command.pressed });
      case 'tap':
        if (command.control === 'power-cycle') return this.#powerOn();
        return this.#rush(() => tap(this.run, command.control));
      case 'point':
        return this.#point(command.x, command.y);
      case 'power':
        if (!command.on) this.#powered = false;
        else if (!this.#powered) this.#powerOn();
        return;
      case 'pause':
        this.#paused = command.paused;
        if (!command.paused) this.#takeOver();
        return;
      case 'speed':
        this.#speed = command.factor;
        return;
      case 'seek':
        // Left for the next update, so that a drag costs one replay and not one for each pixel.
        this.#seekingMs = Math.round(command.ms);
        this.#paused = true;
        return;
      case 'step':
        return this.#step();
      case 'fireTimer':
        return this.#fireTimer(command.actor, command.event);
      case 'restart':
        this.#paused = false;
        return void this.#restart();
      case 'level':
        return this.#playLevel(Buffer.from(command.base64, 'base64'), command.fileName);
    }
  }

  #tell(level: Notice['level'], text: string): void {
    this.onNotice?.({ type: 'notice', level, text });
  }

  #adopt(run: Run): Run {
    run.onInspection = (event) => this.onInspection?.(event);
    this.#powered = true;
    this.#owedMs = 0;
    return (this.run = run);
  }

  #restart(): Run {
    const { seed = randomSeed(), memory } = this.#options;
    return this.#adopt(Run.record(this.#setup, seed, memory));
  }

  #powerOn(): void {
    if (this.run.recording.tape.isFull && this.run.now >= this.playback.toMs) this.#restart();
    this.#powered = true;
    // What is held while the power is off is held at boot.
    const { stick, pressed } = this.#held;
    if (this.run.stick !== stick) this.run.input(stick);
    if (this.run.isPressed !== pressed) this.run.input(pressed ? 'button down' : 'button up');
    this.run.input('power-cycle');
  }

  /** Lets an input take its time at once, and then waits for the wall clock to catch up. */
  #rush(work: () => void): void {
    if (!this.#isWorking) return;
    const before = this.run.now;
    work();
    this.#owedMs = Math.max(this.#owedMs - (this.run.now - before), -LONGEST_LEAD_MS * this.#speed);
  }

  #hold(change: { stick: StickInput } | { pressed: boolean }): void {
    const before = this.#held;
    this.#held = { ...before, ...change };
    if (before.stick !== this.#held.stick || before.pressed !== this.#held.pressed)
      this.#takeOver();
  }

  /** Puts the joystick in the player's hand, in place of the tape's. */
  #takeOver(): void {
    this.#rush(() => {
      this.run.branch();
      moveStick(this.run, this.#held.stick);
      moveButton(this.run, this.#held.pressed);
    });
  }

  #point(x: number, y: number): void {
    this.#rush(() => {
      const taps = runningUnder(this.run.device.actor).flatMap(
        (actor) =>
          this.#options.pointers?.get(machineOf(actor)!.id)?.(x, y, snapshotOf(actor)) ?? [],
      );
      for (const control of taps) tap(this.run, control);
    });
  }

  #finishSeek(): void {
    if (this.#seekingMs === undefined) return;
    const ms = Math.min(this.#seekingMs, this.playback.toMs);
    this.#seekingMs = undefined;
    if (ms === this.run.now) return;
    const run = ms < this.run.now ? this.run.rewound() : this.run;
    run.advance(ms - run.now);
    this.#adopt(run);
  }

  /** After a seek this follows the tape, so that a bug can be walked through event by event. */
  #step(): void {
    this.#paused = true;
    if (!this.#isWorking) return;
    const { run } = this;
    const { observer, device, recording } = run;
    // Nobody who steps through a screen means to sit out the minute until it dims.
    const timers = runningUnder(device.actor)
      .filter(({ id }) => id !== 'dimmer')
      .flatMap((actor) => observer.timersOf(actor));
    const isHeld = run.isPressed || run.stick !== 'centre';
    const horizon = Math.max(
      recording.tape.endMs,
      isHeld ? run.now + HOLD_MS : 0,
      ...timers.map(({ dueMs }) => Math.max(dueMs, run.now + 1)),
    );
    const { steps } = observer;
    while (observer.steps === steps && run.now < horizon) run.advance(1);
    if (observer.steps === steps) this.#tell('info', 'The console is waiting for the joystick.');
  }

  #fireTimer(id: string, event: string): void {
    this.#paused = true;
    if (!this.#isWorking) return;
    const { observer, device, now } = this.run;
    const timer = runningUnder(device.actor)
      .filter((actor) => observer.historyOf(actor).id === id)
      .flatMap((actor) => observer.timersOf(actor))
      .find((candidate) => candidate.event === event);
    if (!timer) return this.#tell('info', 'That timer is no longer running.');
    this.run.advance(Math.max(1, Math.ceil(timer.dueMs - now)));
  }

  #playLevel(bytes: Uint8Array, fileName: string): void {
    const { name, plan, warnings } = readLevel(bytes, fileName, this.#setup.gameSettings);
    this.#setup = addLevels(this.#setup, [plan]);
    chooseLastLevel(this.#setup, this.#options.memory);
    startGame(this.#restart());
    this.#paused = false;
    this.#tell('info', `Playing ${quote(name)} in Jörmungandr.`);
    for (const warning of warnings) this.#tell('warning', warning);
  }
}
