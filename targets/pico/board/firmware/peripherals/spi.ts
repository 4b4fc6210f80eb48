// An SPI master. A word comes in while another goes out.
import { NS_PER_SECOND, type Alarm, type Clock } from '../clock.ts';
import { field, Peripheral, type Line } from './peripheral.ts';

const CR1 = 0x00;
const CR2 = 0x04;
const SR = 0x08;
const DR = 0x0c;

const SPE = 1 << 6;
const LSBFIRST = 1 << 7;
const DFF_16_BITS = 1 << 11;
const RXNEIE = 1 << 6;
const RXNE = 1 << 0;
const TXE = 1 << 1;
const BSY = 1 << 7;

/** A word on MOSI, high bit first. */
export interface SpiWord {
  value: number;
  bits: number;
  startNs: number;
  bitNs: number;
}

interface Surroundings {
  clock: Clock;
  busHertz: () => number;
  request: Line;
  /** Gives what MISO carries meanwhile. */
  exchange: (word: SpiWord) => number;
}

function reversed(value: number, bits: number): number {
  let result = 0;
  for (let bit = 0; bit < bits; bit++) result = (result << 1) | field(value, bit, 1);
  return result;
}

export class Spi extends Peripheral {
  readonly #alarm: Alarm;
  /** When the last word moves from the buffer to the shift register, and when it has left that. */
  #emptyAt = 0;
  #idleAt = 0;
  /** The words that have not been read, and when each is complete. */
  #incoming: { value: number; ns: number }[] = [];

  constructor(private readonly surroundings: Surroundings) {
    super();
    this.#alarm = surroundings.clock.alarm(() => this.#review());
  }

  override read(offset: number): number {
    const { clock } = this.surroundings;
    if (offset === DR) {
      if (this.#hasWord) this.put(DR, this.#incoming.shift()!.value);
      this.#review();
    }
    if (offset !== SR) return this.get(offset);
    clock.skipTo(this.#emptyAt);
    return TXE | (clock.hasReached(this.#idleAt) ? 0 : BSY) | (this.#hasWord ? RXNE : 0);
  }

  override write(offset: number, value: number): void {
    if (offset !== DR) this.put(offset, value);
    else if (this.get(CR1) & SPE) this.#send(value);
    this.#review();
  }

  get #hasWord(): boolean {
    // An alarm may ring a nanosecond early.
    return (
      this.#incoming.length > 0 && this.surroundings.clock.hasReached(this.#incoming[0].ns - 1)
    );
  }

  #send(value: number): void {
    const { clock, busHertz, exchange } = this.surroundings;
    const control = this.get(CR1);
    const bits = control & DFF_16_BITS ? 16 : 8;
    const bitNs = ((2 << field(control, 3, 3)) * NS_PER_SECOND) / busHertz();
    const ordered = (word: number): number => (control & LSBFIRST ? reversed(word, bits) : word);
    this.#emptyAt = Math.max(clock.ns, this.#idleAt);
    this.#idleAt = this.#emptyAt + bits * bitNs;
    const answer = exchange({ value: ordered(value), bits, startNs: this.#emptyAt, bitNs });
    // An unread word overruns those after it. The interrupt is taken to be quick enough.
    if (this.get(CR2) & RXNEIE || !this.#incoming.length)
      this.#incoming.push({ value: ordered(answer), ns: this.#idleAt });
  }

  #review(): void {
    const next = this.get(CR2) & RXNEIE ? this.#incoming[0] : undefined;
    this.#alarm.set(next && !this.#hasWord ? next.ns : Infinity);
    this.surroundings.request(!!next && this.#hasWord);
  }
}
