// A Pico and what is wired to it: the released firmware on the emulated chip, with time and power to give it.
import { EventEmitter } from 'node:events';
import { createRandom } from '../../../../drivers/random.ts';
import { Circuit, type Host, type WiredPart } from '../../../node/circuit/circuit.ts';
import { randomSeed } from '../../../node/seed.ts';
import { Breadboard, type Wiring } from '../chips/breadboard.ts';
import type { Thumbs } from '../chips/joystick.ts';
import { Clock, NS_PER_MS } from './clock.ts';
import { Core } from './core.ts';
import { Cpu } from './cpu.ts';
import { EventLoop, type LoopLayout } from './event-loop.ts';
import { hostFor } from './host.ts';
import { RAM_BYTES, type FirmwareImage } from './image.ts';
import { mapMemory, OwnMemory } from './memory-map.ts';
import type { FlashOperation } from './peripherals/flash.ts';
import type { Usart } from './peripherals/usart.ts';
import type { Pins } from './pins.ts';
import { createStm32, type Stm32 } from './stm32.ts';
import type { Cable } from './usb-host.ts';
import { restOnUsb } from './usb-rest.ts';

/** The longest that a USB frame's interrupt is waited for. */
const HANDLER_MS = 10;

export const DEFAULT_CYCLES = 2;
export const NOMINAL_LSI_HERTZ = 32_000;

export interface ChipOptions {
  image: FirmwareImage;
  /** For each instruction. A real Pico averages a little over two. */
  cycles?: number;
  lsiHertz?: number;
  usb?: boolean;
}

export interface BoardOptions extends ChipOptions {
  /** The console's parts, or in their place a machine's. */
  wiring?: Wiring;
  parts?: WiredPart[];
  /** From `findLoop`. */
  loop?: LoopLayout;
  /** What `E.hwRand()` gives at every boot. Without it, each boot draws its own. */
  seed?: number;
}

/** A listener must not run the board. */
interface Events {
  /** From the console, on USB or on the serial port. */
  text: [text: string];
  /** The interpreter has been round its event loop. Without the option `loop`, only a watchdog shows this. */
  loop: [];
  flash: [operation: FlashOperation];
  reset: [cause: 'watchdog' | 'software'];
  /** The program wrote to the trace port, or to an address this far past it. */
  trace: [value: number, offset: number];
}

export class FirmwareBoard extends EventEmitter<Events> {
  readonly cpu = new Cpu();
  readonly flash: Uint8Array;
  readonly ram = new Uint8Array(RAM_BYTES);
  readonly own = new OwnMemory();
  readonly host: Host;
  readonly circuit: Circuit;
  readonly eventLoop: EventLoop;
  /** Whether a program on the computer has the USB console open. */
  isConsoleTaken = false;
  readonly #thumbs: Thumbs = { x: 0.5, y: 0.5, pressed: false };
  readonly #cable: Cable;
  readonly #noise: (bound: number) => number;
  readonly #clock: Clock;
  readonly #core: Core;
  #isOn = false;
  #breadboard?: Breadboard;
  #chip!: Stm32;
  #seed = 0;
  #mustReset = false;
  #onText: (text: string, port: string) => void;

  constructor(private readonly options: BoardOptions) {
    super();
    const { image, cycles = DEFAULT_CYCLES, usb = false, seed = 0, parts = [] } = options;
    this.flash = Uint8Array.from(image.flash);
    this.#cable = { isPlugged: usb, outbox: [], onText: (text) => this.#onText(text, 'USB') };
    this.#onText = (text, port) => {
      if (port === 'USB') this.circuit.onSerial(port, text);
      this.emit('text', text);
    };
    this.#noise = createRandom(seed);
    this.#clock = new Clock(this.cpu, cycles);
    this.#core = new Core(this.cpu, this.#clock, this.flash);
    this.host = hostFor(this.#clock, this.#cable, () => (this.#isOn ? this.#chip : undefined));
    this.circuit = new Circuit(parts, this.host);
    this.eventLoop = new EventLoop(this.cpu, this.ram, options.loop, (wasEmpty) => {
      restOnUsb(this.#core, this.#chip, this.eventLoop, wasEmpty);
      this.emit('loop');
    });
    mapMemory(
      this,
      () => this.#chip,
      (value, offset) => this.emit('trace', value, offset),
    );
  }

  /** Since the board was made. It runs on across power cuts. */
  get ms(): number {
    return this.#clock.ns / NS_PER_MS;
  }

  get sleptMs(): number {
    return this.#core.sleptNs / NS_PER_MS;
  }

  get isAsleep(): boolean {
    return this.#core.isAsleep;
  }

  /** Asleep, with nothing about to wake it. */
  get isIdle(): boolean {
    return this.isAsleep && this.#chip.nvic.isIdle;
  }

  /** Some text is still on its way to a serial port. */
  get isReceiving(): boolean {
    if (this.#cable.outbox.length) return true;
    return [...this.#chip.usarts.values()].some((usart) => usart.isReceiving);
  }

  /** No write to the flash, and no frame for the WS2812s, is under way. */
  get isSettled(): boolean {
    return !this.#chip.flash.operation && !this.#chip.pins.isSending;
  }

  get isPlugged(): boolean {
    return this.#cable.isPlugged;
  }

  get breadboard(): Breadboard {
    if (!this.#breadboard) throw new Error('The board is off. Call powerOn() first.');
    return this.#breadboard;
  }

  get pins(): Pins {
    return this.#chip.pins;
  }

  /** Cuts the power if it is on, and starts from reset. */
  powerOn(): void {
    const { wiring, seed = randomSeed() } = this.options;
    const [clock, poweredAt] = [this.#clock, this.#clock.ns];
    this.powerOff();
    this.#seed = seed;
    this.#isOn = true;
    this.#breadboard =
      wiring &&
      new Breadboard({
        wiring,
        thumbs: this.#thumbs,
        seed: seed + Math.round(this.ms),
        clock: {
          get ns() {
            return clock.ns - poweredAt;
          },
        },
      });
    this.#reset();
    this.circuit.powerOn();
  }

  powerOff(): void {
    this.flash.set(this.flashAfterCut());
    this.#isOn = false;
    this.#breadboard = undefined;
  }

  /** What the flash would hold if the power went now. */
  flashAfterCut(): Uint8Array {
    return this.#isOn ? this.#chip.flash.afterCut(this.#noise) : this.flash;
  }

  setStick(x: number, y: number): void {
    Object.assign(this.#thumbs, { x, y });
  }

  setButton(pressed: boolean): void {
    this.#thumbs.pressed = pressed;
    if (this.#breadboard) this.pins.review(this.#breadboard.wiring.pins.joystickButton);
  }

  setPlugged(isPlugged: boolean): void {
    Object.assign(this.#cable, { isPlugged, outbox: [] });
    if (this.#isOn) this.#chip.host.review();
  }

  /** Sends bytes, as text, to a serial port. */
  type(text: string, port = 'USB'): void {
    this.host.receive(port, text);
  }

  /** Does `work` with the console's output going to `onText` alone. */
  overhear<T>(onText: (text: string) => void, work: () => T): T {
    const usual = this.#onText;
    this.#onText = onText;
    try {
      return work();
    } finally {
      this.#onText = usual;
    }
  }

  /** Takes all that the board has ready for USB, in none of its time. */
  drainUsb(): void {
    if (!this.isPlugged) return;
    this.withClocksStopped(() => {
      const { host, nvic } = this.#chip;
      for (host.expectData(); !host.isDrained;) {
        host.frame();
        this.run(HANDLER_MS, () => nvic.isIdle);
      }
    });
  }

  /** On USB, a real board would be going round its loop. */
  wake(): void {
    if (this.isPlugged) this.#core.isAsleep = false;
  }

  usart(name: string): Usart {
    return this.#chip.usarts.get(name)!;
  }

  /** Meanwhile, `run` counts only instructions. */
  withClocksStopped<T>(work: () => T): T {
    // The processor stalls until a write to the flash is done.
    if (!this.isSettled) this.run(Infinity, () => this.isSettled);
    return this.#clock.whileStopped(work);
  }

  /** From now on, calls `take` after every so many instructions. */
  sample(every: number, take: () => void): void {
    this.#core.sampler = { every, next: this.cpu.instructions + every, take };
  }

  /** Runs for `ms`, or until `isDone`, which is asked whenever something has happened. */
  run(ms: number, isDone?: () => boolean): boolean {
    const clock = this.#clock;
    if (clock.isStopped) return this.#core.runStopped(this.#chip, ms, isDone);
    const until = clock.ns + ms * NS_PER_MS;
    for (;;) {
      const horizon = clock.ringDue(until);
      if (this.#mustReset) this.#reset(this.#chip);
      else if (isDone?.()) return true;
      else if (clock.ns + 1 >= until) return false;
      else this.#core.proceed(this.#chip, horizon);
    }
  }

  close(): void {
    this.cpu.close();
  }

  #onSerial(port: string, text: string): void {
    // The emulator keeps that one for itself.
    if (port === 'Serial6') return;
    if (port === 'Serial1' && (this.#breadboard || !this.isPlugged)) this.#onText(text, port);
    if (!this.#breadboard && this.pins.pinOf(port, 'tx')) this.circuit.onSerial(port, text);
  }

  #reset(before?: Stm32): void {
    const { cpu, circuit, eventLoop } = this;
    const { image, lsiHertz = NOMINAL_LSI_HERTZ } = this.options;
    this.#mustReset = false;
    this.#clock.clearAlarms();
    this.#chip = createStm32({
      clock: this.#clock,
      flashBytes: this.flash,
      breadboard: this.#breadboard,
      circuit,
      cable: this.#cable,
      lsiHertz,
      seed: this.#seed,
      eventLoop,
      before,
      onRequest: () => cpu.pause(),
      onWait: () => this.#core.onWait(),
      onSerial: (port, text) => this.#onSerial(port, text),
      onFlash: (operation) => {
        cpu.pause();
        this.emit('flash', operation);
      },
      onReset: (cause) => {
        this.#mustReset = true;
        cpu.pause();
        this.emit('reset', cause);
      },
    });
    this.#core.reset(image.start);
  }
}
