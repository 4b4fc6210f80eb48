// An I2C master with 7-bit addresses, for a driver that polls.
import { NS_PER_SECOND, type Clock } from '../clock.ts';
import { field, Peripheral } from './peripheral.ts';

const CR1 = 0x00;
const DR = 0x10;
const SR1 = 0x14;
const SR2 = 0x18;
const CCR = 0x1c;

const [PE, START, STOP, SWRST] = [1 << 0, 1 << 8, 1 << 9, 1 << 15];
const [SB, ADDR, BTF, RXNE, TXE, AF] = [1 << 0, 1 << 1, 1 << 2, 1 << 6, 1 << 7, 1 << 10];
const [MSL, BUSY, TRA] = [1 << 0, 1 << 1, 1 << 2];
const [DUTY, FAST_MODE] = [1 << 14, 1 << 15];

/** Eight, and the acknowledgement. */
const BITS_PER_BYTE = 9;

/** The chips on an I2C bus, a byte at a time. */
export interface I2cSlaves {
  /** The byte after a start. Gives whether a chip acknowledged it. */
  address(byte: number): boolean;
  write(byte: number): void;
  read(): number;
  /** A stop, or another start. */
  end(): void;
}

interface Surroundings {
  clock: Clock;
  busHertz: () => number;
  slaves: I2cSlaves;
  /** The program has looked at flags that time alone will not change. */
  onWait: () => void;
}

export class I2c extends Peripheral {
  #phase: 'idle' | 'started' | 'sending' | 'receiving' | 'refused' = 'idle';
  /** When the wires have carried all that was asked for. A look at the flags waits until then. */
  #doneAt = 0;

  constructor(private readonly surroundings: Surroundings) {
    super();
  }

  reset(): void {
    this.#release();
    this.stored.fill(0);
  }

  override read(offset: number): number {
    const { clock, onWait } = this.surroundings;
    if (offset === DR && this.get(SR1) & RXNE) return this.#receive();
    const value = this.get(offset);
    if (offset !== SR1 && offset !== SR2) return value;
    if (offset === SR2 && clock.ns >= this.#doneAt) onWait();
    clock.skipTo(this.#doneAt);
    if (offset === SR2 && this.get(SR1) & ADDR) this.#beginData();
    return value;
  }

  override write(offset: number, value: number): void {
    if (offset === CR1) this.#control(value);
    else if (offset === DR) this.#send(value & 0xff);
    else if (offset === SR1) this.put(SR1, this.get(SR1) & (value | ~AF));
    else if (offset !== SR2) this.put(offset, value);
  }

  #control(value: number): void {
    if (value & SWRST) this.reset();
    this.put(CR1, value & PE ? value & ~START : value & ~(START | STOP));
    if (!(value & PE)) this.#release();
    else if (value & START) {
      this.#release();
      this.#phase = 'started';
      this.#flag(SB, MSL | BUSY);
      this.#spend(1);
    }
    // A receiver first finishes the byte that it has begun.
    else if (value & STOP && this.#phase !== 'receiving') this.#stop();
  }

  #send(byte: number): void {
    const { slaves } = this.surroundings;
    if (this.#phase === 'sending') {
      slaves.write(byte);
      this.#flag(TXE | BTF, MSL | BUSY | TRA);
    } else if (this.#phase !== 'started') return;
    else if (!slaves.address(byte)) {
      this.#phase = 'refused';
      this.#flag(AF, MSL | BUSY);
    } else if (byte & 1) {
      this.#phase = 'receiving';
      this.#flag(ADDR, MSL | BUSY);
    } else {
      this.#phase = 'sending';
      this.#flag(ADDR | TXE, MSL | BUSY | TRA);
    }
    this.#spend(BITS_PER_BYTE);
  }

  #beginData(): void {
    this.#flag(this.#phase === 'sending' ? TXE : RXNE, this.get(SR2));
    if (this.#phase === 'receiving') this.#spend(BITS_PER_BYTE);
  }

  #receive(): number {
    const byte = this.surroundings.slaves.read();
    if (this.get(CR1) & STOP) this.#stop();
    else this.#spend(BITS_PER_BYTE);
    return byte;
  }

  #stop(): void {
    this.#release();
    this.#spend(1);
  }

  #release(): void {
    this.surroundings.slaves.end();
    this.#phase = 'idle';
    this.put(CR1, this.get(CR1) & ~STOP);
    this.#flag(0, 0);
  }

  /** Only software clears AF. */
  #flag(first: number, second: number): void {
    this.put(SR1, first | (this.get(SR1) & AF));
    this.put(SR2, second);
  }

  #spend(bits: number): void {
    const { clock, busHertz } = this.surroundings;
    const control = this.get(CCR);
    const cycles = field(control, 0, 12) * (!(control & FAST_MODE) ? 2 : control & DUTY ? 25 : 3);
    this.#doneAt = Math.max(clock.ns, this.#doneAt) + (bits * cycles * NS_PER_SECOND) / busHertz();
  }
}
