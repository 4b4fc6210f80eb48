// The one console that every tab shares: its power, its pace and its place on the timeline.
// It sets no timer and knows no socket: call `update` often, and `obey` for each command.
import type { InspectionEvent } from 'xstate';
import type { MatrixKind } from '../../../drivers/espruino/wiring.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { quote } from '../../../tools/errors/printable.ts';
import { levelTaker } from '../hosts.ts';
import { addLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import type { Level } from '../levels/read-level.ts';
import { Pace } from '../../../tools/debugger/pace.ts';
import { randomSeed } from '../seed.ts';
import { chooseLastLevel, startGame } from './dropped-level.ts';
import { Grip } from './grip.ts';
import { finishLongPress, moveButton, moveStick, snap, tap } from './hand.ts';
import { tapsAt } from './pointers.ts';
import type { Command, Notice, Playback } from './protocol.ts';
import { Run } from './run.ts';
import { fireTimer, stepOnce } from '../../../tools/debugger/stepping.ts';
import { troublesOf } from './troubles.ts';

export interface SessionOptions {
  setup: ConfiguredSetup;
  /** The user's own save. `problem` says why a write failed. */
  memory: FlashMemory & { problem?: string };
  seed?: number;
}

/** How long the clock may stand still to make up for the time that inputs took in advance. */
const LONGEST_LEAD_MS = 120;

const UNRECORDED =
  'The timeline is full, so this run cannot move to another matrix. Switch off and on first.';

export class Session {
  run: Run;
  onNotice: ((notice: Notice) => void) | undefined;
  onInspection: ((event: InspectionEvent) => void) | undefined;
  readonly #options: SessionOptions;
  readonly #pace = new Pace();
  readonly #grip = new Grip();
  #setup: ConfiguredSetup;
  #powered = true;
  #paused = false;
  #seekingMs: number | undefined;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#setup = options.setup;
    this.run = this.#restart();
  }

  get playback(): Playback {
    return {
      powered: this.#powered,
      paused: this.#paused || this.run.failure !== undefined,
      speed: this.#pace.speed,
      toMs: this.run.recording.tape.endMs,
      isReplay: this.run.isReplay,
      matrix: this.#setup.matrix,
    };
  }

  /** What is wrong at present, for each tab to be told once. */
  get troubles(): Notice[] {
    return [...troublesOf(this.run, this.#options.memory.problem)];
  }

  get #isWorking(): boolean {
    return this.#powered && this.run.failure === undefined;
  }

  /** Lets this much of the wall clock's time pass. */
  update(wallMs: number): void {
    this.#finishSeek();
    if (!this.#paused && this.#isWorking) this.#keepPace(wallMs);
    if (this.#grip.elapse(wallMs)) this.#rush(() => finishLongPress(this.run));
  }

  obey(command: Exclude<Command, { type: 'inspect' | 'level' }>): void {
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
      case 'matrix':
        return this.#fitMatrix(command.kind);
      case 'pause':
        this.#paused = command.paused;
        if (!command.paused) this.#takeOver();
        return;
      case 'speed':
        this.#pace.speed = command.factor;
        return;
      case 'seek':
        // Left for the next update, so that a drag costs one replay and not one for each pixel.
        this.#seekingMs = Math.round(command.ms);
        this.#paused = true;
        return;
      case 'step':
        return this.#pauseAfter(
          () => stepOnce(this.run),
          'The console is waiting for the joystick.',
        );
      case 'fireTimer':
        return this.#pauseAfter(
          () => fireTimer(this.run, command.actor, command.event),
          'That timer is no longer running.',
        );
      case 'restart':
        this.#paused = false;
        return void this.#restart();
    }
  }

  /** Boots again, into this level. Throws a UserError if the console cannot take it. */
  playLevel({ name, plan, warnings }: Level): void {
    this.#finishSeek();
    this.#setup = addLevels(this.#setup, [plan]);
    chooseLastLevel(this.#setup, this.#options.memory);
    startGame(this.#restart());
    this.#paused = false;
    this.#tell('info', `Playing ${quote(name)} in ${levelTaker().format.title}.`);
    for (const warning of warnings) this.#tell('warning', warning);
  }

  #keepPace(wallMs: number): void {
    this.#pace.elapse(wallMs, this.#grip.isTimed ? 1 : Infinity);
    const ms = this.#pace.dueMs;
    if (ms <= 0) return;
    this.#pace.spend(ms);
    this.run.advance(ms);
  }

  #tell(level: Notice['level'], text: string): void {
    this.onNotice?.({ type: 'notice', level, text });
  }

  #adopt(run: Run): Run {
    run.onInspection = (event) => this.onInspection?.(event);
    this.#powered = true;
    this.#pace.owedMs = 0;
    return (this.run = run);
  }

  #restart(): Run {
    const { seed = randomSeed(), memory } = this.#options;
    return this.#adopt(Run.record(this.#setup, seed, memory));
  }

  #powerOn(): void {
    if (this.run.isUnrecorded) this.#restart();
    this.#powered = true;
    // What is held while the power is off is held at boot.
    const { stick, pressed } = this.#grip;
    if (this.run.stick !== stick) this.run.input(stick);
    if (this.run.isPressed !== pressed) this.run.input(pressed ? 'button down' : 'button up');
    this.run.input('power-cycle');
  }

  #fitMatrix(matrix: MatrixKind): void {
    if (matrix === this.#setup.matrix) return;
    if (this.run.isUnrecorded) return this.#tell('info', UNRECORDED);
    const wasPowered = this.#powered;
    this.#adopt(this.run.replayedOn(matrix, this.#options.memory));
    this.#setup = { ...this.#setup, matrix };
    this.#powered = wasPowered;
  }

  /** Lets an input take its time at once, and then waits for the wall clock to catch up. */
  #rush(work: () => void): void {
    if (!this.#isWorking) return;
    const before = this.run.now;
    work();
    this.#pace.spend(this.run.now - before, LONGEST_LEAD_MS);
  }

  #hold(change: Partial<Grip>): void {
    if (this.#grip.change(change)) this.#takeOver();
  }

  /** Puts the joystick in the player's hand, in place of the tape's. */
  #takeOver(): void {
    this.#rush(() => {
      this.run.branch();
      moveStick(this.run, this.#grip.stick);
      moveButton(this.run, this.#grip.pressed);
    });
  }

  #point(x: number, y: number): void {
    this.#rush(() => {
      for (const control of tapsAt(this.run.device.actor, x, y)) tap(this.run, control);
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

  #pauseAfter(move: () => boolean, otherwise: string): void {
    this.#paused = true;
    if (this.#isWorking && !move()) this.#tell('info', otherwise);
  }
}
