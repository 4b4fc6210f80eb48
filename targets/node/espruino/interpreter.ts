// Puts Espruino's peripherals together, for one boot.
import { analogOn } from './analog.ts';
import type { Boot, Globals } from './boot.ts';
import { consoleOn, type Output } from './console.ts';
import { DIALECT } from './dialect.ts';
import { digitalOn } from './digital.ts';
import { emitterOn, type Emitter } from './emitter.ts';
import { InternalError } from './errors.ts';
import type { Files } from './files.ts';
import { Gpio } from './gpio.ts';
import { createGraphics } from './graphics/index.ts';
import type { TextListener } from './graphics/shown-text.ts';
import { i2cOn } from './i2c.ts';
import { neopixelOn } from './neopixel.ts';
import { lacking, lackingGlobals } from './not-simulated.ts';
import { oneWireOn } from './one-wire.ts';
import { addOwnHardware } from './on-board/index.ts';
import { pinsOn } from './pin-class.ts';
import { SerialPorts } from './serial.ts';
import { spiOn } from './spi.ts';
import { storageOn } from './storage.ts';
import { systemOn } from './system.ts';
import { timeOn, type RealTimeClock } from './timers.ts';
import { Watchdog } from './watchdog.ts';
import { watchesOn, type Watch } from './watches.ts';

export interface InterpreterOptions extends Omit<
  Boot,
  'gpio' | 'watchdog' | 'watches' | 'startedAt' | 'alarm'
> {
  files: Files;
  time: RealTimeClock;
  /** Where else `print` goes. */
  output?: Output;
  onText?: TextListener;
  reset: (isLoad?: boolean) => void;
}

export class Interpreter implements Boot {
  readonly board: Boot['board'];
  readonly clock: Boot['clock'];
  circuit: Boot['circuit'];
  readonly complain: Boot['complain'];
  readonly lack: Boot['lack'];
  readonly gpio: Gpio;
  readonly watchdog: Watchdog;
  readonly watches = new Map<number, Watch>();
  readonly startedAt: number;
  readonly resetAt: number;
  readonly onBattery: boolean;
  readonly ports: SerialPorts;
  readonly emitter: Emitter;
  readonly globals: Globals;
  /** What `require` gives without looking for a file. */
  readonly modules: Map<string, unknown>;
  readonly #alarms = new Set<number>();

  constructor(options: InterpreterOptions) {
    const { files, time, output, reset } = options;
    this.board = options.board;
    this.clock = options.clock;
    this.circuit = options.circuit;
    this.complain = options.complain;
    this.lack = options.lack;
    this.startedAt = this.clock.now();
    this.resetAt = options.resetAt;
    this.onBattery = options.onBattery;
    this.gpio = new Gpio(this);
    this.watchdog = new Watchdog(this, () => reset());
    const emitter = (this.emitter = emitterOn(this));
    const ports = (this.ports = new SerialPorts(this, emitter));
    const io = { ...digitalOn(this), ...analogOn(this) };
    const pins = pinsOn(this, io);

    this.globals = Object.assign(
      lackingGlobals(this),
      DIALECT,
      {
        InternalError,
        Graphics: createGraphics(
          (name) => this.lack(name),
          options.onText,
          this.board.additions?.Graphics,
        ),
      },
      io,
      pins,
      watchesOn(this, pins.Pin, () => time.now() / 1000),
      timeOn(this, time, this.#alarms),
      i2cOn(this),
      spiOn(this),
      oneWireOn(this, pins.Pin),
      ports.globals,
      consoleOn(this, ports, output),
      systemOn(this, { ports, emitter, reset }),
    ) as Globals;
    this.modules = new Map([
      ...this.board.modules.map((name) => [name, lacking(this, `require("${name}")`)] as const),
      ['Storage', storageOn(this, files)],
      ['neopixel', neopixelOn(this)],
    ]);
    addOwnHardware(this);
  }

  readonly alarm = (work: () => void, ms: number): number => {
    const id = this.clock.setTimeout(() => (this.#alarms.delete(id), work()), ms);
    this.#alarms.add(id);
    return id;
  };
}
