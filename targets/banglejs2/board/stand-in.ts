// Our own Bangle.js 2, for where Espruino's emulator is not to be had. It has what the app uses.
import vm from 'node:vm';
import { detokenise } from '../../../tools/compiler/espruino/tokens.ts';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { promiseOn } from '../../../tools/debugger/promise.ts';
import { BANGLEJS2 } from '../../boards/banglejs2.ts';
import { bytesOf, textOf } from '../../node/bytes.ts';
import { bareCircuit } from '../../node/circuit/circuit.ts';
import type { Callback } from '../../node/espruino/boot.ts';
import { withEmitter, type Emitter } from '../../node/espruino/emitter.ts';
import { Files, type File } from '../../node/espruino/files.ts';
import { Interpreter } from '../../node/espruino/interpreter.ts';
import { NotSimulated } from '../../node/espruino/not-simulated.ts';
import { SWIPES } from '../../node/espruino/on-board/touch.ts';
import { RealTimeClock } from '../../node/espruino/timers.ts';
import { SIDE_BUTTON_MS } from '../../node/mocks/touch.ts';
import { BoardFault } from '../../pico/board/fault.ts';
import { createTimers } from '../../pico/board/virtual/timers.ts';
import type { StorageFile } from '../../pico/build/storage.ts';
import { CODE_FILE } from '../build/names.ts';
import { SCREEN, type Buzz, type Gesture, type Watch, type WatchOptions } from './watch.ts';

/** The firmware's own, which it restores whenever it loads an app. */
const LOCK_MS = 5000;
/** The screen rounds a channel up by this many eighths, by a pixel's place among 2×2. */
const DITHER = [1, 5, 7, 3];

const asBytes = new WeakMap<File, Uint8Array>();

interface Running {
  context: vm.Context;
  bangle: Emitter;
  buttonWatches: Callback[];
}

export class StandInWatch implements Watch {
  readonly #clock = new VirtualClock();
  readonly #files = new Files(BANGLEJS2);
  readonly #pixels = new Uint8Array(SCREEN * SCREEN);
  readonly #buzzes: Buzz[] = [];
  #running?: Running;
  #isLocked = false;
  #isPressed = false;
  #debouncer = 0;
  #finger = '';

  constructor(private readonly options: WatchOptions = {}) {
    for (const { name, bytes } of options.files ?? []) this.#files.write(name, textOf(bytes));
  }

  get ms(): number {
    return this.#clock.now();
  }

  files(): StorageFile[] {
    return [...this.#files.all].map(([name, file]) => {
      if (!asBytes.has(file)) asBytes.set(file, bytesOf(file.bytes));
      return { name, bytes: asBytes.get(file)! };
    });
  }

  powerOn(): void {
    this.#isLocked = false;
    this.#boot();
  }

  load(file: string): void {
    const code = this.#files.all.get(file)?.bytes;
    if (!code) throw new BoardFault('Storage', `there is no ${file}.`);
    const { context } = this.#boot();
    this.#do(() => vm.runInContext(code, context, file));
  }

  advance(ms: number): void {
    const end = this.ms + ms;
    do this.#do(() => this.#clock.advance(end - this.ms));
    while (this.ms < end || this.#clock.nextDue <= end);
  }

  /** In the firmware's order. */
  touch(x: number, y: number, isDown: boolean, gesture?: Gesture): void {
    if (this.#isLocked) return;
    if (gesture === 'tap' || gesture === 'long')
      this.#emit('touch', 1, { x, y, type: gesture === 'long' ? 2 : 0 });
    else if (gesture) this.#emit('swipe', ...SWIPES[gesture]);
    const finger = [x, y, isDown].join();
    if (finger !== this.#finger) this.#emit('drag', { x, y, b: +isDown });
    this.#finger = finger;
  }

  setButton(pressed: boolean): void {
    if (pressed === this.#isPressed) return;
    this.#isPressed = pressed;
    this.#clock.clearTimeout(this.#debouncer);
    if (!pressed) return;
    if (this.#isLocked) return this.setLocked(false);
    const click = (): void => this.#running?.buttonWatches.forEach((watch) => watch());
    this.#debouncer = this.#clock.setTimeout(click, SIDE_BUTTON_MS);
  }

  setLocked(locked: boolean): void {
    if (locked === this.#isLocked) return;
    this.#isLocked = locked;
    this.#emit('lock', locked);
  }

  pixels(): Uint8Array {
    return this.#pixels.slice();
  }

  takeBuzzes(): Buzz[] {
    return this.#buzzes.splice(0);
  }

  evaluate(code: string): unknown {
    const value: unknown = vm.runInContext(code, this.#running!.context);
    this.#do(() => {});
    return value === undefined ? value : JSON.parse(JSON.stringify(value));
  }

  #emit(event: string, ...args: unknown[]): void {
    this.#do(() => this.#running?.bangle.emit(event, ...args));
  }

  #do(work: () => unknown): void {
    try {
      work();
      this.#clock.runJobs();
    } catch (error) {
      if (error instanceof BoardFault) throw error;
      const report = (error as Error | undefined)?.stack ?? String(error);
      if (!this.options.onError) throw new BoardFault('Espruino', report);
      this.options.onError(report);
    }
  }

  /** Ends all that was running. There is no clock to load, so the screen stays dark. */
  #boot(): Running {
    const clock = this.#clock;
    clock.clearAll();
    this.#pixels.fill(0);
    const fail = (error: Error): never => {
      throw error;
    };
    const print = (...values: unknown[]): void => this.options.onText?.(`${values.join(' ')}\n`);
    const { globals, modules, emitter } = new Interpreter({
      ...{ board: BANGLEJS2, clock, circuit: bareCircuit(), files: this.#files },
      ...{ time: new RealTimeClock(clock, BANGLEJS2), onBattery: true, resetAt: clock.now() },
      complain: (message) => fail(new Error(message)),
      lack: (name) => fail(new NotSimulated(name, BANGLEJS2)),
      reset: () => void this.#boot(),
    });

    let lockTimeout = LOCK_MS;
    const bangle = withEmitter(
      {
        buzz: (ms: number) => this.#buzzes.push({ at: this.ms, ms, strength: 1 }),
        isLocked: () => this.#isLocked,
        setLocked: (isLocked: boolean) => this.setLocked(isLocked),
        getOptions: () => ({ lockTimeout }),
        setLCDTimeout: (seconds: number) => (lockTimeout = seconds * 1000),
      },
      emitter,
    );
    const buttonWatches: Callback[] = [];
    const storage = withCodeAsText(modules.get('Storage') as Espruino.Storage);
    Object.assign(globals.E as object, { hwRand: () => this.options.seed ?? 0 });
    const context = vm.createContext({
      ...globals,
      ...createTimers(clock, () => {}),
      Promise: promiseOn(clock),
      print,
      console: { log: print, debug: print, info: print, warn: print, error: print },
      Bangle: bangle,
      g: this.#screenOn(globals.Graphics as typeof Graphics),
      setWatch: (callback: Callback) => buttonWatches.push(callback),
      require: (name: string) => (name === 'Storage' ? storage : modules.get(name)),
    });
    vm.runInContext('var global = globalThis', context);
    return (this.#running = { context, bangle, buttonWatches });
  }

  #screenOn(graphics: typeof Graphics): Graphics {
    return graphics.createCallback(SCREEN, SCREEN, 16, (x, y, colour) => {
      const dither = DITHER[(y & 1) * 2 + (x & 1)];
      const isOn = (shift: number): number => (((colour >> shift) & 7) + dither) >> 3;
      this.#pixels[y * SCREEN + x] = isOn(13) | (isOn(8) << 1) | (isOn(2) << 2);
    });
  }
}

let latest = { tokens: '', text: '' };

/** V8 cannot run tokens. */
function withCodeAsText(storage: Espruino.Storage): Espruino.Storage {
  function read(...args: Parameters<Espruino.Storage['read']>): string | undefined {
    const tokens = storage.read(...args);
    if (args[0] !== CODE_FILE || !tokens) return tokens;
    if (tokens !== latest.tokens) latest = { tokens, text: detokenise(bytesOf(tokens)) };
    return latest.text;
  }
  return { ...storage, read };
}
