// The virtual board: runs the files that the build writes, and reads frames off the pins.
// docs/internals/boards.md says what it models and what it leaves out.
import type { StorageFile } from '../../build/storage.ts';
import { VirtualClock } from '../../../../tools/debugger/clock.ts';
import { FAULT, type ConsoleDevice, type Frame } from '../../../node/device.ts';
import type { FlashMemory } from '../../../node/flash-memory.ts';
import type { Rgb } from '../../../node/rgb.ts';
import { randomSeed } from '../../../node/seed.ts';
import type { Wiring } from '../chips/breadboard.ts';
import { Circuit } from './circuit.ts';
import { createFlashModule, createStorageModule } from './flash.ts';
import type { Thumbs } from '../chips/joystick.ts';
import { createNatives, type WatchCallback } from './natives.ts';
import { boot } from './realm.ts';

export interface PicoDeviceOptions {
  files: readonly StorageFile[];
  /** How the parts are really wired and mounted, which the files may have wrong. */
  setup: Wiring;
  /** What `E.hwRand()` gives at every boot. Without it, each boot draws its own. */
  seed?: number;
  memory: FlashMemory;
  hasSector?: boolean;
  /** Boot as after a reset: the chips kept their power, and were cut off inside a byte. */
  midByte?: boolean;
}

class PicoDevice implements ConsoleDevice {
  readonly #clock = new VirtualClock();
  readonly #thumbs: Thumbs = { x: 0.5, y: 0.5, pressed: false };
  #circuit?: Circuit;
  #bootedAt = 0;
  #onUncaught?: (error: unknown) => void;
  #buttonWatches: { callback: WatchCallback; repeat: boolean }[] = [];

  constructor(private readonly options: PicoDeviceOptions) {}

  get memory(): FlashMemory {
    return this.options.memory;
  }

  powerOn(): void {
    const { files, setup, memory, midByte } = this.options;
    const { seed = randomSeed(), hasSector = true } = this.options;
    const clock = this.#clock;
    clock.clearAll();
    this.#buttonWatches = [];
    this.#bootedAt = clock.now();
    const garbageSeed = seed + this.#bootedAt;
    this.#circuit = new Circuit({
      wiring: setup,
      thumbs: this.#thumbs,
      seed: garbageSeed,
      midByte,
    });

    const natives = createNatives({
      circuit: this.#circuit,
      clock,
      seed,
      modules: {
        Flash: createFlashModule(memory, hasSector),
        Storage: createStorageModule(memory, files),
      },
      onClearWatches: () => (this.#buttonWatches = []),
      onHandler: (handler) => (this.#onUncaught = handler),
      onWake: () => this.#wake(),
      onWatch: (pin, callback, repeat) =>
        pin === setup.pins.joystickButton ? this.#buttonWatches.push({ callback, repeat }) : 0,
    });
    boot(files, natives);
    clock.runJobs();
  }

  /** A real error is thrown instead, so that tests and people see it. */
  fault(): void {
    if (!this.#onUncaught) throw FAULT;
    this.#onUncaught(FAULT);
  }

  setStick(x: number, y: number): void {
    Object.assign(this.#thumbs, { x, y });
  }

  setButton(pressed: boolean): void {
    if (pressed === this.#thumbs.pressed) return;
    this.#thumbs.pressed = pressed;
    const watches = this.#buttonWatches;
    this.#buttonWatches = watches.filter((watch) => watch.repeat);
    this.#wake();
    for (const { callback } of watches)
      callback({ state: !pressed, time: this.#clock.now() / 1000 });
    this.#clock.runJobs();
  }

  advance(ms: number): void {
    this.#clock.advance(ms);
  }

  frame(): Frame {
    if (!this.#circuit) throw new Error('The device is off. Call powerOn() first.');
    return this.#circuit.breadboard.frame(this.#clock.now());
  }

  rgb(): Rgb[] | undefined {
    return this.#circuit?.breadboard.rgb();
  }

  #wake(): void {
    this.#circuit?.clock.idleUntil(this.#clock.now() - this.#bootedAt);
  }
}

export const createPicoDevice = (options: PicoDeviceOptions): ConsoleDevice =>
  new PicoDevice(options);
