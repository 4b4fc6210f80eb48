// The Espruino of the mock target: the globals that a program finds, over a simulated circuit.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import { outside } from '../../../tools/debugger/sandbox.ts';
import type { Board } from '../../boards/board.ts';
import { bareCircuit, type Circuit, type Host } from '../circuit/circuit.ts';
import type { Modules } from '../program/program.ts';
import type { Globals } from './boot.ts';
import { withEvents } from './dialect.ts';
import { RestartSkipped } from './errors.ts';
import { Files } from './files.ts';
import type { TextListener } from './graphics/shown-text.ts';
import { Interpreter } from './interpreter.ts';
import { NotSimulated } from './not-simulated.ts';
import type { PinState } from './pins.ts';
import { createRequire } from './require.ts';
import type { OpenPort } from './serial.ts';
import { joinedFiles } from './storage-file.ts';
import { RealTimeClock } from './timers.ts';

export interface EspruinoOptions {
  board: Board;
  clock: VirtualClock;
  onBattery: boolean;
  /** Those that are in Storage beside the program. */
  modules?: Modules;
  /** The files that the program itself takes in Storage. */
  installed?: Record<string, string>;
  /** The board restarts, and its parts keep their power. */
  onReset: () => void;
  /** Ends the run with this error, whatever the program does with it. */
  onFault: (error: Error) => void;
  onText?: TextListener;
}

/** In one instant. A boot takes no time here, so more would never end. */
const MOST_RESETS = 100;

/** One board. Its Storage lasts from boot to boot. */
export class Espruino implements Host {
  time: RealTimeClock;
  #interpreter?: Interpreter;
  #files: Files;
  /** Only while a reset is under way, since a power cut stops it. */
  #keptTime?: RealTimeClock;
  /** Only while `load()` is under way, which leaves the chip running. */
  #loaded?: Interpreter;
  #resets = { at: NaN, count: 0 };

  constructor(private readonly options: EspruinoOptions) {
    this.#files = new Files(options.board, options.installed);
    this.time = new RealTimeClock(options.clock, options.board);
  }

  /** Gives the globals of a new boot. */
  boot(circuit: Circuit): Globals {
    const { board, clock, onBattery } = this.options;
    if (!this.#keptTime) this.#resets.count = 0;
    const time = (this.time = this.#keptTime ?? new RealTimeClock(clock, board));
    this.#keptTime = undefined;
    const interpreter: Interpreter = new Interpreter({
      ...{ board, clock, circuit, time, files: this.#files, output: outside(() => console) },
      onText: this.options.onText,
      ...{ onBattery, resetAt: this.#loaded?.resetAt ?? clock.now() },
      complain: (message) => this.#fail(new Error(message)),
      lack: (name) => this.#fail(new NotSimulated(name, board)),
      reset: (isLoad) => interpreter.circuit === circuit && this.#reset(interpreter, time, isLoad),
    });
    this.#interpreter = interpreter;
    const require = createRequire({
      ...this.options,
      builtIn: (name) => interpreter.modules.get(name),
      standIn: (name) => circuit.standInFor(name),
      adapt: (exported, code) => withEvents(exported, code, interpreter.emitter),
    });
    return Object.assign(interpreter.globals, { require });
  }

  /** That of this boot. */
  get interpreter(): Interpreter | undefined {
    return this.#interpreter;
  }

  now(): number {
    return this.options.clock.now();
  }

  levelOf(pin: string): number | undefined {
    return this.#interpreter?.gpio.named(pin)?.driven;
  }

  review(pin: string): void {
    const gpio = this.#interpreter?.gpio;
    gpio?.review(gpio.named(pin)!);
  }

  receive(port: string, text: string): void {
    this.#interpreter?.ports.receive(port, text);
  }

  get openPorts(): OpenPort[] {
    return this.#interpreter?.ports.open ?? [];
  }

  /** The pins that the program has used. */
  readPins(): PinState[] {
    return this.#interpreter?.gpio.states() ?? [];
  }

  readBusPins(): string[] {
    const lines = this.#interpreter?.gpio.lines ?? [];
    return lines.filter(({ owner, colours }) => owner && !colours).map(({ name }) => name);
  }

  /** The files that the program has written to Storage, with their bytes as text. */
  readFiles(): Record<string, string> {
    const { all, installed } = this.#files;
    return joinedFiles(new Map([...all].filter(([name]) => !Object.hasOwn(installed, name))));
  }

  #fail(error: Error): never {
    this.options.onFault(error);
    throw error;
  }

  /** JavaScript cannot be stopped here, so what is left of it runs with no wires and its own files. */
  #reset(interpreter: Interpreter, time: RealTimeClock, isLoad?: boolean): void {
    const { clock, onReset } = this.options;
    const count = this.#resets.at === clock.now() ? this.#resets.count + 1 : 1;
    this.#resets = { at: clock.now(), count };
    if (count > MOST_RESETS)
      this.#fail(new Error('The program restarts the board whenever it starts, so it never runs.'));
    if (!isLoad && interpreter.circuit.isButtonDown) this.#fail(new RestartSkipped());
    interpreter.circuit = bareCircuit();
    this.#files = this.#files.copy();
    clock.queueJob(() => {
      this.#keptTime = time;
      this.#loaded = isLoad ? interpreter : undefined;
      onReset();
      if (isLoad) this.#interpreter!.watchdog.goOnFrom(interpreter.watchdog);
      this.#keptTime = this.#loaded = undefined;
    });
  }
}
