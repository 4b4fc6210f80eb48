// Reads I2C off its two pins, as a chip does.
import type { I2cSlaves } from '../peripherals/i2c.ts';
import type { Decoder } from './decoder.ts';

const ACK_BIT = 8;

export class SoftwareI2c implements Decoder {
  /** What the master leaves each line at. */
  #clock = 1;
  #data = 1;
  /** What the chip leaves the data line at. */
  #answer = 1;
  #phase: 'idle' | 'address' | 'writing' | 'reading' = 'idle';
  #bitsDone = 0;
  #byte = 0;

  constructor(
    private readonly pins: { scl: string; sda: string },
    private readonly slaves: I2cSlaves,
  ) {}

  onDriven(pin: string, level = 1): void {
    if (pin === this.pins.sda && level !== this.#data) {
      this.#data = level;
      if (!this.#clock || !this.#answer) return;
      // While the clock is high, a fall is a start and a rise is a stop.
      this.slaves.end();
      [this.#phase, this.#bitsDone] = [level ? 'idle' : 'address', 0];
    }
    if (pin === this.pins.scl && level !== this.#clock) {
      this.#clock = level;
      if (this.#phase === 'idle') this.#answer = 1;
      else if (level) this.#sample();
      else this.#answer = this.#nextAnswer();
    }
  }

  levelOn(pin: string): number | undefined {
    return pin === this.pins.sda ? this.#answer : pin === this.pins.scl ? 1 : undefined;
  }

  #sample(): void {
    const isAck = this.#bitsDone === ACK_BIT;
    this.#bitsDone = isAck ? 0 : this.#bitsDone + 1;
    if (!isAck) this.#byte = ((this.#byte << 1) | this.#data) & 0xff;
    else if (this.#data & this.#answer) this.#phase = 'idle';
    else if (this.#phase === 'address') this.#phase = this.#byte & 1 ? 'reading' : 'writing';
  }

  #nextAnswer(): number {
    if (this.#phase === 'reading') {
      if (!this.#bitsDone) this.#byte = this.slaves.read();
      return this.#bitsDone === ACK_BIT ? 1 : this.#byte >> 7;
    }
    if (this.#bitsDone !== ACK_BIT) return 1;
    if (this.#phase === 'address') return +!this.slaves.address(this.#byte);
    this.slaves.write(this.#byte);
    return 0;
  }
}
