// ADC1, for single conversions that software starts.
import { NS_PER_SECOND, type Clock } from '../clock.ts';
import { field, Peripheral } from './peripheral.ts';

const SR = 0x00;
const CR2 = 0x08;
const SMPR1 = 0x0c;
const SMPR2 = 0x10;
const SQR3 = 0x34;
const DR = 0x4c;
const CCR = 0x304;

const EOC = 1 << 1;
const ADON = 1 << 0;
const ALIGN_LEFT = 1 << 11;
const SWSTART = 1 << 30;
const TSVREFE = 1 << 23;

const SAMPLE_CYCLES = [3, 15, 28, 56, 84, 112, 144, 480];
const CONVERSION_CYCLES = 12;
const FULL_SCALE = 4096;
const VREFINT_CHANNEL = 17;
/** 1.21 V of 3.3. It has an even number of ones, so 32 turns of it cancel in `E.hwRand`. */
const VREFINT = 0x5de;

interface Surroundings {
  clock: Clock;
  busHertz: () => number;
  /** From 0 to 1. */
  levelOf: (channel: number) => number;
  /** What `E.hwRand()` is to give. */
  seed: number;
}

export class Adc extends Peripheral {
  #doneAt = 0;
  #noisyReads = 0;

  constructor(private readonly surroundings: Surroundings) {
    super();
  }

  override read(offset: number): number {
    if (offset === SR) this.surroundings.clock.skipTo(this.#doneAt);
    if (offset === DR) this.put(SR, this.get(SR) & ~EOC);
    return this.get(offset);
  }

  override write(offset: number, value: number): void {
    if (offset === CCR && value & TSVREFE) this.#noisyReads = 0;
    this.put(offset, offset === CR2 ? value & ~SWSTART : value);
    if (offset === CR2 && value & SWSTART && value & ADON) this.#convert();
  }

  #convert(): void {
    const { clock, busHertz, levelOf } = this.surroundings;
    const channel = field(this.get(SQR3), 0, 5);
    const sampling = field(this.get(channel < 10 ? SMPR2 : SMPR1), (channel % 10) * 3, 3);
    const hertz = busHertz() / (2 * (field(this.get(CCR), 16, 2) + 1));
    const reading =
      channel === VREFINT_CHANNEL
        ? VREFINT | this.#noise()
        : Math.min(FULL_SCALE - 1, Math.round(levelOf(channel) * FULL_SCALE));
    this.#doneAt =
      clock.ns + ((SAMPLE_CYCLES[sampling] + CONVERSION_CYCLES) * NS_PER_SECOND) / hertz;
    this.put(DR, this.get(CR2) & ALIGN_LEFT ? reading << 4 : reading);
    this.put(SR, this.get(SR) | EOC);
  }

  /**
   * `E.hwRand` folds 32 left-aligned readings of the reference together, turning its sum by three
   * bits for each. So each reading's lowest bit lands on one bit of the sum, and can spell the seed.
   */
  #noise(): number {
    const turnsLeft = 31 - (this.#noisyReads++ % 32);
    return (this.surroundings.seed >>> ((4 + 3 * turnsLeft) % 32)) & 1;
  }
}
