// A Pico on its breadboard: the released firmware on the emulated chip, with time and power to give it.
import { EventEmitter } from 'node:events';
import { createRandom } from '../../../../drivers/random.ts';
import { PICO } from '../../../boards/pico.ts';
import { randomSeed } from '../../../node/seed.ts';
import { Breadboard, type Wiring } from '../chips/breadboard.ts';
import type { Thumbs } from '../chips/joystick.ts';
import { TRACE_PORT } from '../../../../tools/compiler/emit/marks.ts';
import { Clock, NS_PER_MS } from './clock.ts';
import { Cpu, type Registers } from './cpu.ts';
import { RAM_ADDRESS, RAM_BYTES, type FirmwareImage } from './image.ts';
import { BIT_BAND, PERIPHERALS } from './peripherals/bus.ts';
import { FLASH_ADDRESS, FLASH_BYTES, type FlashOperation } from './peripherals/flash.ts';
import type { Usart } from './peripherals/usart.ts';
import type { Pins } from './pins.ts';
import { createStm32, SYSTEM_CONTROL, USB_CORE, USB_CORE_BYTES, type Stm32 } from './stm32.ts';
import type { Cable } from './usb-host.ts';

/** The page with the chip's serial number. */
const SYSTEM_MEMORY = 0x1fff7000;
/** Just past the flash, where a real chip has nothing. */
const OWN_CODE = FLASH_ADDRESS + FLASH_BYTES;
const OWN_CODE_BYTES = 0x20000;
const PERIPHERAL_BYTES = 0x24000;
const STACK_OFFSET = RAM_BYTES - 16 * 1024;
const CPSIE_I = 0xb662;
const LONGEST_RUN = 1e9;
/** A turn of the event loop that runs any JavaScript takes more instructions than this. */
const EMPTY_LOOP = 10_000;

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
  /** The console's parts. Without them, the pins are bare. */
  wiring?: Wiring;
  /** What `E.hwRand()` gives at every boot. Without it, each boot draws its own. */
  seed?: number;
}

/** A listener must not run the board. */
interface Events {
  /** From the console, on USB or on the serial port. */
  text: [text: string];
  /** The interpreter has been round its event loop. This shows only once the watchdog is on. */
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
  readonly #thumbs: Thumbs = { x: 0.5, y: 0.5, pressed: false };
  readonly #cable: Cable;
  readonly #noise: (bound: number) => number;
  readonly #clock: Clock;
  readonly #levels = new Map<string, number>();
  readonly #ownCode = new Uint8Array(OWN_CODE_BYTES);
  #ownCodeEnd = 0;
  #isOn = false;
  #breadboard?: Breadboard;
  #chip!: Stm32;
  #seed = 0;
  #isAsleep = false;
  #mustReset = false;
  #sleptNs = 0;
  #lastLoopAt = 0;
  #sampler?: { every: number; next: number; take: () => void };

  constructor(private readonly options: BoardOptions) {
    super();
    const { image, cycles = DEFAULT_CYCLES, usb = false, seed = 0 } = options;
    this.flash = Uint8Array.from(image.flash);
    this.#cable = { isPlugged: usb, outbox: [], onText: (text) => this.emit('text', text) };
    this.#noise = createRandom(seed);
    this.#clock = new Clock(this.cpu, cycles);
    this.#mapMemory();
  }

  /** Since the board was made. It runs on across power cuts. */
  get ms(): number {
    return this.#clock.ns / NS_PER_MS;
  }

  get sleptMs(): number {
    return this.#sleptNs / NS_PER_MS;
  }

  get isAsleep(): boolean {
    return this.#isAsleep;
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

  /** Holds a pin at a level from 0 to 1. */
  setPin(name: string, level: number): void {
    const pin = PICO.aliases[name] ?? name;
    this.#levels.set(pin, level);
    if (this.#isOn) this.pins.review(pin);
  }

  setPlugged(isPlugged: boolean): void {
    Object.assign(this.#cable, { isPlugged, outbox: [] });
    if (this.#isOn) this.#chip.host.review();
  }

  /** Types into the USB console. */
  type(text: string): void {
    for (const byte of Buffer.from(text, 'latin1')) this.#cable.outbox.push(byte);
  }

  /** Does `work` with the console's output going to `onText` alone. */
  overhear<T>(onText: Cable['onText'], work: () => T): T {
    const usual = this.#cable.onText;
    this.#cable.onText = onText;
    try {
      return work();
    } finally {
      this.#cable.onText = usual;
    }
  }

  usart(number: number): Usart {
    return this.#chip.usarts.get(number)!;
  }

  /** Some memory outside Storage and RAM, which the program can read. */
  reserve(length: number): { address: number; bytes: Buffer } {
    const at = this.#ownCodeEnd;
    this.#ownCodeEnd += length;
    return { address: OWN_CODE + at, bytes: Buffer.from(this.#ownCode.buffer, at, length) };
  }

  /** Gives the expression by which the program can read the code. */
  addCode(code: Uint8Array | string): string {
    const { address, bytes } = this.reserve(code.length);
    bytes.set(Buffer.from(code));
    return `E.memoryArea(${address},${code.length})`;
  }

  /** Meanwhile, `run` counts only instructions. */
  withClocksStopped<T>(work: () => T): T {
    // The processor stalls until a write to the flash is done.
    if (!this.isSettled) this.run(Infinity, () => this.isSettled);
    return this.#clock.whileStopped(work);
  }

  /** From now on, calls `take` after every so many instructions. */
  sample(every: number, take: () => void): void {
    this.#sampler = { every, next: this.cpu.instructions + every, take };
  }

  /** Runs for `ms`, or until `isDone`, which is asked whenever something has happened. */
  run(ms: number, isDone?: () => boolean): boolean {
    const clock = this.#clock;
    if (clock.isStopped) return this.#runStopped(ms, isDone);
    const until = clock.ns + ms * NS_PER_MS;
    for (;;) {
      const horizon = clock.ringDue(until);
      if (this.#mustReset) this.#reset();
      else if (isDone?.()) return true;
      else if (clock.ns + 1 >= until) return false;
      else this.#proceed(horizon);
    }
  }

  close(): void {
    this.cpu.close();
  }

  #runStopped(ms: number, isDone?: () => boolean): boolean {
    const { ns, nsPerInstruction } = this.#clock;
    const end = this.cpu.instructions + (ms * NS_PER_MS) / nsPerInstruction;
    while (!isDone?.()) {
      const isStuck = this.#isAsleep && this.#chip.nvic.due === undefined;
      if (isStuck || this.cpu.instructions >= end) return false;
      this.#proceed(ns + NS_PER_MS);
    }
    return true;
  }

  /** Does one stretch of stalling, sleeping or executing, which ends by `horizon`. */
  #proceed(horizon: number): void {
    const { cpu } = this;
    const { nvic, flash } = this.#chip;
    const { ns, nsPerInstruction } = this.#clock;
    if (flash.operation) return this.#clock.skipTo(horizon);
    const exception = nvic.due;
    if (this.#isAsleep && exception === undefined) {
      this.#sleptNs += horizon - ns;
      return this.#clock.skipTo(horizon);
    }
    this.#isAsleep = false;
    const sampler = this.#clock.isStopped ? undefined : this.#sampler;
    if (sampler && cpu.instructions >= sampler.next) {
      sampler.take();
      sampler.next = cpu.instructions + sampler.every;
    }
    const most = sampler ? sampler.next - cpu.instructions : LONGEST_RUN;
    let count = Math.min(most, Math.ceil((horizon - ns) / nsPerInstruction));
    if (exception !== undefined && !cpu.interruptsMasked) {
      if (cpu.inItBlock) count = 1;
      else {
        nvic.enter(exception);
        cpu.interrupt(this.#vector(nvic.vectorTable, exception));
      }
    }
    const stop = cpu.run(count);
    if (stop === 'returned') nvic.leave();
    if (stop === 'asleep') this.#isAsleep = true;
  }

  /**
   * On USB the firmware never sleeps, and emulating its idle loop is ten times slower than the rest.
   * So after an empty turn it rests until the next interrupt, which USB brings within 1 ms.
   */
  #onLoop(): void {
    const { instructions } = this.cpu;
    const wasEmpty = instructions - this.#lastLoopAt < EMPTY_LOOP;
    this.#lastLoopAt = instructions;
    if (wasEmpty && this.#chip.host.isConfigured) this.#isAsleep = true;
    this.cpu.pause();
    this.emit('loop');
  }

  #vector(table: number, index: number): number {
    return new DataView(this.flash.buffer).getUint32((table % FLASH_ADDRESS) + index * 4, true);
  }

  #reset(): void {
    const { cpu } = this;
    const { image, lsiHertz = NOMINAL_LSI_HERTZ } = this.options;
    this.#mustReset = this.#isAsleep = false;
    this.#clock.clearAlarms();
    this.#chip = createStm32({
      clock: this.#clock,
      flashBytes: this.flash,
      breadboard: this.#breadboard,
      levels: this.#levels,
      cable: this.#cable,
      lsiHertz,
      seed: this.#seed,
      onRequest: () => cpu.pause(),
      onKick: () => this.#onLoop(),
      onSerial: (text) => this.#cable.onText(text),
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
    cpu.reset(this.#vector(image.start, 0), this.#vector(image.start, 1));
  }

  #mapMemory(): void {
    const { cpu, flash } = this;
    const at = (base: number): Registers => ({
      read: (offset, bytes) => this.#chip.bus.read(base + offset, bytes),
      write: (offset, value, bytes) => this.#chip.bus.write(base + offset, value, bytes),
    });
    cpu.mapMemory(0, flash, 'rom');
    cpu.mapMemory(FLASH_ADDRESS, flash, 'rom');
    cpu.mapMemory(OWN_CODE, this.#ownCode, 'rom');
    cpu.mapMemory(SYSTEM_MEMORY, new Uint8Array(0x1000).fill(0xe3), 'rom');
    // Unicorn 2.1 stores far quicker where no code can be, and the JIT puts none on the stack.
    cpu.mapMemory(RAM_ADDRESS, this.ram.subarray(0, STACK_OFFSET), 'ram');
    cpu.mapMemory(RAM_ADDRESS + STACK_OFFSET, this.ram.subarray(STACK_OFFSET), 'data');
    cpu.mapRegisters(PERIPHERALS, PERIPHERAL_BYTES, at(PERIPHERALS));
    cpu.mapRegisters(USB_CORE, USB_CORE_BYTES, at(USB_CORE));
    cpu.mapRegisters(SYSTEM_CONTROL, 0x1000, at(SYSTEM_CONTROL));
    cpu.mapRegisters(TRACE_PORT, SYSTEM_CONTROL - TRACE_PORT, {
      read: () => 0,
      write: (offset, value) => this.emit('trace', value, offset),
    });
    cpu.mapRegisters(BIT_BAND, PERIPHERAL_BYTES * 32, {
      read: (offset) => this.#chip.bus.readBit(offset),
      write: (offset, value) => this.#chip.bus.writeBit(offset, value),
    });
    cpu.onProtectedWrite((address, value, size) => this.#chip.flash.program(address, value, size));

    // An interrupt that was held back must come at the very instruction that lets it through.
    const unmasked: number[] = [];
    new Uint16Array(flash.buffer).forEach((instruction, index) => {
      if (instruction === CPSIE_I) unmasked.push(index * 2 + 2, FLASH_ADDRESS + index * 2 + 2);
    });
    cpu.onReach(unmasked, () => this.#chip.nvic.due !== undefined && cpu.pause());
  }
}
