// Runs the emulator's file in a context with no `process`, `require`, `fetch` or timers.
import { compileFunction, createContext, runInContext, Script, type Context } from 'node:vm';
import { notTheEmulator, type Emulator } from './file.ts';

/** The hardware, as the file calls on it. Only numbers may cross, so that it gets no object of Node's. */
export interface Hooks {
  now(): number;
  /** Its output buffer is full. */
  jsHandleIO(): void;
  hwGetPinValue(pin: number): number;
  hwSetPinValue(pin: number, level: number): void;
  hwFlashRead(address: number): number;
  hwFlashWritePtr(address: number, pointer: number, length: number): void;
}

/** The firmware's functions and its RAM. */
export interface Exports {
  HEAPU8: Uint8Array;
  _jsInit(): void;
  /** One turn of the event loop. Gives the whole milliseconds that it would sleep, or -1. */
  _jsIdle(): number;
  _jshPushIOCharEvent(device: number, char: number): void;
  _jshGetDeviceToTransmit(): number;
  _jshGetCharToTransmit(device: number): number;
  _jsSendPinWatchEvent(pin: number): void;
  _jsSendTouchEvent(x: number, y: number, points: number, gesture: number): void;
  _jsGfxGetPtr(row: number): number;
}

const HOOKS = [
  'jsHandleIO',
  'hwGetPinValue',
  'hwSetPinValue',
  'hwFlashRead',
  'hwFlashWritePtr',
] as const;

/** The file wants a window, and holds its own binary. A context's globals are slow, as `String` shows. */
const PARAMETERS = ['Module', 'window', 'String', 'Date', ...HOOKS];

/** Wraps each hook in a function of the context's own. */
const START = `(file) => (...hooks) => {
  const [now, ...rest] = hooks.map((hook) => (a, b, c) => hook(a, b, c));
  const Module = { wasmBinary: [], print() {}, printErr() {} };
  file(Module, {}, String, { now }, ...rest);
  return Module;
}`;

/** Nothing stops its small stack from growing over its data, so it moves to the RAM's unused top. */
const MOVE_STACK = '\nModule.onRuntimeInitialized = () => stackRestore(HEAPU8.length);';

const WORK = new Script('work()');

export class EmulatorContext {
  static readonly #made = new WeakMap<Emulator, EmulatorContext>();
  readonly #name: string;
  readonly #context: Context;
  readonly #start: (...hooks: unknown[]) => Exports & { calledRun?: boolean };
  /** Only code that a script runs can be given a time limit. */
  readonly #timed: { work?: () => unknown } = createContext();

  /** Watches share one, so that V8 compiles the firmware once. */
  static of(emulator: Emulator): EmulatorContext {
    const made = this.#made.get(emulator) ?? new EmulatorContext(emulator);
    this.#made.set(emulator, made);
    return made;
  }

  private constructor({ name, source }: Emulator) {
    this.#name = name;
    const context = (this.#context = createContext(Object.create(null) as object, {
      microtaskMode: 'afterEvaluate',
      codeGeneration: { strings: false, wasm: false },
    }));
    try {
      const file = compileFunction(source + MOVE_STACK, PARAMETERS, {
        parsingContext: context,
        filename: name,
      });
      this.#start = (runInContext(START, context) as (file: unknown) => () => Exports)(file);
    } catch (error) {
      throw notTheEmulator(name, `, or not all of it (${String(error)})`);
    }
  }

  /** A new chip, with nothing in its RAM. */
  start(hooks: Hooks, limitMs: number): Exports {
    try {
      const exports = this.within(limitMs, () =>
        this.#start(hooks.now.bind(hooks), ...HOOKS.map((name) => hooks[name].bind(hooks))),
      );
      // It finishes loading in promises, which the context runs after any script.
      runInContext('', this.#context, { timeout: limitMs });
      if (exports.calledRun) return exports;
    } catch (error) {
      throw notTheEmulator(this.#name, `, or not one that we can start (${String(error)})`);
    }
    throw notTheEmulator(this.#name, ', or not one that we can start');
  }

  /** Does `work`, or throws what `isTimeout` knows. */
  within<T>(limitMs: number, work: () => T): T {
    this.#timed.work = work;
    return WORK.runInContext(this.#timed, { timeout: limitMs, displayErrors: false }) as T;
  }
}

export const isTimeout = (error: unknown): boolean =>
  (Object(error) as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
