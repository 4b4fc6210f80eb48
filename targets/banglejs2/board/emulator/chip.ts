// One boot of the emulator: its event loop, its console, its pins and its screen.
import { BoardFault } from '../../../pico/board/fault.ts';
import { SCREEN, type Gesture } from '../watch.ts';
import { EmulatorContext, isTimeout, type Exports, type Hooks } from './context.ts';
import type { Emulator } from './file.ts';

export const USB = 21;
/** As the touch controller numbers them. */
export const GESTURES: Record<Gesture, number> = {
  down: 1,
  up: 2,
  left: 3,
  right: 4,
  tap: 5,
  long: 12,
};

/** Code runs from flash, so a limit on the bytes read stops a loop at the same place each time. */
const MOST_READS = 4e6;
/** For what reads no flash: a loop in RAM, or in the firmware. */
const MOST_MS = 30_000;
/** The last reads before a stop show where the loop is. */
const LAST_READS = 50_000;
/** A program that is busy for so many turns of the event loop may always be. */
const BUSY_TURNS = 1000;
/** Code that looks at the time so often is waiting for it, so it then passes. */
const LOOKS_A_MS = 1000;
/** Less than the console's input buffer holds. */
const CHARS_A_TURN = 100;
/** Thrown through the firmware, which must get no object of Node's. */
const [HUNG, HALTED] = ['hung', 'halted'];

/** What outlasts a boot. Its functions are called from inside the firmware, and must not throw. */
export interface Hardware {
  ms: number;
  /** The bytes that the firmware has read from the flash. */
  reads: number;
  /** Multiplies the limits beyond which a piece of work is taken for a hang. */
  patience?: number;
  readonly flash: Buffer;
  /** Each pin's level, by its number. */
  readonly levels: Uint8Array;
  /** What the next look at the time gives in its place. */
  answer?: number;
  onChar(device: number, char: number): void;
  onPin?: (pin: number, isWrite: boolean) => void;
  onRead?: (address: number) => void;
}

export class Hang extends BoardFault {
  constructor(
    /** Where in the flash it read at the end, the most often first. None if it ran from RAM. */
    readonly addresses: number[] = [],
    place = '',
  ) {
    super('Espruino', `the program never came to rest. Look for a loop that does not end.${place}`);
  }
}

export class Chip {
  /** When its next timer falls due. */
  wakeAt = 0;
  readonly #hardware: Hardware;
  readonly #context: EmulatorContext;
  readonly #exports: Exports;
  #watchFrom = Infinity;
  readonly #lastReads = new Map<number, number>();
  #looks = 0;
  #failure?: Error;
  #isHalted = false;

  constructor(emulator: Emulator, hardware: Hardware) {
    this.#hardware = hardware;
    this.#context = EmulatorContext.of(emulator);
    this.#exports = this.#context.start(this.#hooks(), MOST_MS);
  }

  get ram(): Uint8Array {
    return this.#exports.HEAPU8;
  }

  /** Nothing that the program does after this has any effect. */
  halt(): void {
    this.#isHalted = true;
    this.wakeAt = Infinity;
  }

  boot(): void {
    this.#settleAfter(() => this.#exports._jsInit());
  }

  /** Runs what is due. */
  settle(): void {
    this.#settleAfter(() => {});
  }

  type(device: number, text: string): void {
    this.#settleAfter(() => {
      for (let at = 0; at < text.length; at++) {
        this.#exports._jshPushIOCharEvent(device, text.charCodeAt(at));
        if ((at + 1) % CHARS_A_TURN === 0) this.#exports._jsIdle();
      }
    });
  }

  setPin(pin: number, level: number): void {
    if (this.#hardware.levels[pin] === level) return;
    this.#hardware.levels[pin] = level;
    this.#settleAfter(() => this.#exports._jsSendPinWatchEvent(pin));
  }

  touch(x: number, y: number, points: number, gesture: number): void {
    this.#settleAfter(() => this.#exports._jsSendTouchEvent(x, y, points, gesture));
  }

  /** The screen keeps three bits a pixel. */
  pixels(): Uint8Array {
    const [pixels, ram] = [new Uint8Array(SCREEN * SCREEN), this.#exports.HEAPU8];
    for (let y = 0; y < SCREEN; y++) {
      const row = this.#exports._jsGfxGetPtr(y);
      for (let x = 0, bit = 0; x < SCREEN; x++, bit += 3) {
        const at = row + (bit >> 3);
        pixels[y * SCREEN + x] = ((ram[at] | (ram[at + 1] << 8)) >> (bit & 7)) & 7;
      }
    }
    return pixels;
  }

  #settleAfter(work: () => void): void {
    if (this.#failure) throw this.#failure;
    if (this.#isHalted) return;
    const hardware = this.#hardware;
    const { patience = 1 } = hardware;
    this.#watchFrom = hardware.reads + patience * MOST_READS - LAST_READS;
    this.#lastReads.clear();
    try {
      this.#context.within(patience * MOST_MS, () => {
        this.#looks = 0;
        work();
        let sleep = -1;
        for (let turn = 0; sleep === -1 && turn < BUSY_TURNS; turn++) {
          this.#looks = 0;
          sleep = this.#exports._jsIdle();
        }
        // The longest sleep, some 25 days, overflows.
        this.wakeAt = hardware.ms + (sleep < -1 ? 2 ** 31 - 1 : Math.max(sleep, 1));
        this.#drain();
      });
    } catch (error) {
      if (error !== HALTED) throw (this.#failure = this.#explain(error));
    }
  }

  #explain(error: unknown): Error {
    if (isTimeout(error)) return new Hang();
    if (error === HUNG)
      return new Hang([...this.#lastReads].sort((a, b) => b[1] - a[1]).map(([at]) => at));
    if (/call stack size|stack overflow/i.test(String(error))) {
      return new BoardFault(
        'Espruino',
        'it ran out of stack. Look for a function that calls itself without end.',
      );
    }
    return new BoardFault('Espruino', `the emulator crashed (${String(error)}).`);
  }

  /** Hears what it has sent. That comes before any other effect, so that all are in order. */
  #drain(): void {
    const exports = this.#exports;
    for (let device; !this.#isHalted && (device = exports._jshGetDeviceToTransmit());) {
      this.#hardware.onChar(device, exports._jshGetCharToTransmit(device));
    }
    // eslint-disable-next-line @typescript-eslint/only-throw-error
    if (this.#isHalted) throw HALTED;
  }

  #hooks(): Hooks {
    const hardware = this.#hardware;
    const { flash, levels } = hardware;
    return {
      now: () => {
        this.#drain();
        const { answer } = hardware;
        hardware.answer = undefined;
        return answer ?? (++this.#looks % LOOKS_A_MS ? hardware.ms : ++hardware.ms);
      },
      jsHandleIO: () => this.#drain(),
      hwGetPinValue: (pin) => (hardware.onPin?.(pin, false), levels[pin]),
      hwSetPinValue: (pin, level) => {
        this.#drain();
        levels[pin] = level;
        hardware.onPin?.(pin, true);
      },
      hwFlashRead: (address) => {
        if (++hardware.reads > this.#watchFrom) this.#noteRead(address);
        hardware.onRead?.(address);
        return flash[address];
      },
      hwFlashWritePtr: (address, pointer, length) => {
        this.#drain();
        if (address + length > flash.length) return;
        flash.set(this.#exports.HEAPU8.subarray(pointer, pointer + length), address);
      },
    };
  }

  #noteRead(address: number): void {
    this.#lastReads.set(address, (this.#lastReads.get(address) ?? 0) + 1);
    // eslint-disable-next-line @typescript-eslint/only-throw-error
    if (this.#hardware.reads > this.#watchFrom + LAST_READS) throw HUNG;
  }
}
