// An SPI master that only sends, which is how Espruino drives WS2812s.
import { NS_PER_SECOND, type Clock } from '../clock.ts';
import { field, Peripheral } from './peripheral.ts';

const CR1 = 0x00;
const SR = 0x08;
const DR = 0x0c;

const SPE = 1 << 6;
const DFF_16_BITS = 1 << 11;
const TXE = 1 << 1;
const BSY = 1 << 7;

/** A word on MOSI, high bit first. */
export interface SpiWord {
  value: number;
  bits: number;
  startNs: number;
  bitNs: number;
}

export class Spi extends Peripheral {
  /** When the last word moves from the buffer to the shift register, and when it has left that. */
  #emptyAt = 0;
  #idleAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly busHertz: () => number,
    private readonly onWord: (word: SpiWord) => void,
  ) {
    super();
  }

  override read(offset: number): number {
    if (offset !== SR) return this.get(offset);
    this.clock.skipTo(this.#emptyAt);
    return this.clock.ns < this.#idleAt ? TXE | BSY : TXE;
  }

  override write(offset: number, value: number): void {
    if (offset !== DR) return this.put(offset, value);
    const control = this.get(CR1);
    if (!(control & SPE)) return;
    const bits = control & DFF_16_BITS ? 16 : 8;
    const bitNs = ((2 << field(control, 3, 3)) * NS_PER_SECOND) / this.busHertz();
    this.#emptyAt = Math.max(this.clock.ns, this.#idleAt);
    this.#idleAt = this.#emptyAt + bits * bitNs;
    this.onWord({ value, bits, startNs: this.#emptyAt, bitNs });
  }
}
