// Reads an SPI's output as a WS2812 does: a long pulse is a 1, a short one a 0, and silence ends a frame.
import { BoardFault, requireTime } from '../fault.ts';
import type { Alarm, Clock } from './clock.ts';
import type { SpiWord } from './peripherals/spi.ts';

const CHIP = 'WS2812';

// Nanoseconds. The oldest chips latch after 50 µs, and the newest only after 280.
const ZERO_NS = [220, 550];
const ONE_NS = [580, 1000];
const LATCH_NS = 50_000;
const GAP_NS = 280_000;

const isWithin = (ns: number, [least, most]: number[]): boolean => ns >= least && ns <= most;

export class Ws2812Signal {
  readonly #alarm: Alarm;
  #bits: number[] = [];
  #highNs = 0;
  #endedAt = -Infinity;
  #isSpoilt = false;

  /** Unless WS2812s are known to be there, a signal that they would not take is just no frame. */
  constructor(
    clock: Clock,
    private readonly onFrame: (bytes: Uint8Array) => void,
    private readonly isStrict = true,
  ) {
    this.#alarm = clock.alarm(() => this.#latch());
  }

  get isSending(): boolean {
    return this.#bits.length > 0;
  }

  receive({ value, bits, startNs, bitNs }: SpiWord): void {
    if (this.isStrict && !this.#bits.length && !this.#highNs) {
      requireTime(CHIP, 'the gap between frames', startNs - this.#endedAt, GAP_NS);
    }
    for (let bit = bits; bit--;) {
      if ((value >> bit) & 1) this.#highNs += bitNs;
      else this.#endPulse();
    }
    this.#endedAt = startNs + bits * bitNs;
    this.#alarm.set(this.#endedAt + LATCH_NS);
  }

  #endPulse(): void {
    const ns = this.#highNs;
    this.#highNs = 0;
    if (isWithin(ns, ZERO_NS) || isWithin(ns, ONE_NS)) this.#bits.push(+isWithin(ns, ONE_NS));
    else if (!this.isStrict) this.#isSpoilt ||= ns > 0;
    else if (ns) throw new BoardFault(CHIP, `a pulse of ${Math.round(ns)} ns is no 0 and no 1.`);
  }

  #latch(): void {
    this.#endPulse();
    const bytes = new Uint8Array(Math.ceil(this.#bits.length / 8));
    this.#bits.forEach((bit, at) => (bytes[at >> 3] |= bit << (7 - (at & 7))));
    this.#bits = [];
    if (!this.#isSpoilt) this.onFrame(bytes);
    this.#isSpoilt = false;
  }
}
