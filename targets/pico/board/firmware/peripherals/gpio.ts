// One port of 16 pins.
import { field, Peripheral } from './peripheral.ts';

const MODER = 0x00;
const OTYPER = 0x04;
const PUPDR = 0x0c;
const IDR = 0x10;
const ODR = 0x14;
const BSRR = 0x18;
const AFRL = 0x20;

export const INPUT = 0;
export const OUTPUT = 1;
export const ALTERNATE = 2;
export const ANALOG = 3;
const PULL_UP = 1;

export interface Outside {
  /** The level to which the circuit holds a pin, if it does. */
  levelOf(pin: number): number | undefined;
  /** The pin's mode, pull, function or output bit has changed. */
  onChange(pin: number): void;
  /** These pins were set or cleared, whether or not that changes them. */
  onWrite?(bits: number): void;
  /** ST's library sets a mode in two writes, and no wire follows the first. This comes after both. */
  onSettled?(): void;
}

export class GpioPort extends Peripheral {
  constructor(private readonly outside: Outside) {
    super();
  }

  mode(pin: number): number {
    return field(this.get(MODER), pin * 2, 2);
  }

  alternateFunction(pin: number): number {
    return field(this.get(AFRL + (pin >> 3) * 4), (pin & 7) * 4, 4);
  }

  isOpenDrain(pin: number): boolean {
    return this.mode(pin) === OUTPUT && !!field(this.get(OTYPER), pin, 1);
  }

  /** What the pin's output bit drives it to, if anything. */
  driven(pin: number): number | undefined {
    const bit = field(this.get(ODR), pin, 1);
    return this.mode(pin) !== OUTPUT || (bit && this.isOpenDrain(pin)) ? undefined : bit;
  }

  /** What the pin's input sees. One that floats reads low. */
  level(pin: number): number {
    if (this.mode(pin) === ANALOG) return 0;
    const isPulledUp = field(this.get(PUPDR), pin * 2, 2) === PULL_UP;
    return this.driven(pin) ?? this.outside.levelOf(pin) ?? +isPulledUp;
  }

  override read(offset: number): number {
    if (offset !== IDR) return this.get(offset);
    this.outside.onSettled?.();
    let levels = 0;
    for (let pin = 0; pin < 16; pin++) levels |= this.level(pin) << pin;
    return levels;
  }

  override write(offset: number, value: number): void {
    if (offset === BSRR) {
      this.outside.onWrite?.(value | (value >>> 16));
      value = ((this.get(ODR) & ~(value >>> 16)) | value) & 0xffff;
      offset = ODR;
    }
    let changed = this.get(offset) ^ value;
    this.put(offset, value);
    const bitsPerPin = offset >= AFRL ? 4 : offset === MODER || offset === PUPDR ? 2 : 1;
    if (bitsPerPin === 1 && offset !== ODR && offset !== OTYPER) return;
    for (let pin = offset > AFRL ? 8 : 0; changed; pin++, changed >>>= bitsPerPin) {
      if (field(changed, 0, bitsPerPin)) this.outside.onChange(pin);
    }
    if (offset !== MODER) this.outside.onSettled?.();
  }
}
