// Reset and clock control. Every oscillator is ready at once, but for the 32 kHz crystal, which
// the Pico is sold without. The core always runs at 84 MHz.
import { CORE_HERTZ } from '../clock.ts';
import { field, Peripheral } from './peripheral.ts';

const CR = 0x00;
const PLLCFGR = 0x04;
const CFGR = 0x08;
const APB1RSTR = 0x20;
export const BDCR = 0x70;
const CSR = 0x74;

/** HSION, HSEON and PLLON. Each one's ready flag is the next bit up. */
const OSCILLATORS = (1 << 0) | (1 << 16) | (1 << 24);
const LSION = 1 << 0;
const LSERDY = 1 << 1;
const SW = 0b11;
const PPRE_BITS = { 1: 10, 2: 13 };

export type Apb = 1 | 2;

const withReady = (value: number, enables: number): number =>
  (value & ~(enables << 1)) | ((value & enables) << 1);

export class Rcc extends Peripheral {
  /** `onReset` is given the bits of the peripherals on APB1 that are reset. */
  constructor(private readonly onReset?: (bits: number) => void) {
    super();
    this.put(CR, 0x83);
    this.put(PLLCFGR, 0x24003010);
  }

  override write(offset: number, value: number): void {
    if (offset === APB1RSTR) this.onReset?.(value);
    if (offset === CR) value = withReady(value, OSCILLATORS);
    if (offset === CSR) value = withReady(value, LSION);
    if (offset === BDCR) value &= ~LSERDY;
    if (offset === CFGR) value = (value & ~(SW << 2)) | ((value & SW) << 2);
    this.put(offset, value);
  }

  busHertz(apb: Apb): number {
    const prescaler = field(this.get(CFGR), PPRE_BITS[apb], 3);
    return prescaler < 4 ? CORE_HERTZ : CORE_HERTZ / 2 ** (prescaler - 3);
  }

  /** Timers on a divided bus run at twice its rate. */
  timerHertz(apb: Apb): number {
    return Math.min(CORE_HERTZ, 2 * this.busHertz(apb));
  }
}
