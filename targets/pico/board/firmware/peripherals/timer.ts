// A timer that counts up. Espruino wakes itself with TIM5's update, and makes PWM with the others.
import { NS_PER_SECOND, type Alarm, type Clock } from '../clock.ts';
import { field, Peripheral, type Line } from './peripheral.ts';

const CR1 = 0x00;
const DIER = 0x0c;
const SR = 0x10;
const EGR = 0x14;
const CCER = 0x20;
const CNT = 0x24;
const PSC = 0x28;
const ARR = 0x2c;
const CCR1 = 0x34;

const CEN = 1;
/** UIE in DIER, UIF in SR and UG in EGR. */
const UPDATE = 1;
/** CCxE and CCxNE. */
const OUTPUTS = 0b0101;

interface Surroundings {
  clock: Clock;
  hertz: () => number;
  request: Line;
  /** Something that `pwm` depends on was written. */
  onChange: () => void;
}

export class Timer extends Peripheral {
  readonly #alarm: Alarm;
  /** When the count was 0, while it runs. */
  #zeroAt = 0;

  constructor(private readonly surroundings: Surroundings) {
    super();
    this.put(ARR, 0xffff);
    this.#alarm = surroundings.clock.alarm(() => {
      this.#zeroAt += this.#periodNs;
      this.put(SR, this.get(SR) | UPDATE);
      this.#review();
    });
  }

  /** What a channel, from 1 to 4, puts out in PWM mode 1. */
  pwm(channel: number): { duty: number; step: number; hertz: number } | undefined {
    const isOn = field(this.get(CCER), (channel - 1) * 4, 4) & OUTPUTS;
    if (!isOn || !(this.get(CR1) & CEN)) return undefined;
    const counts = this.get(ARR) + 1;
    const duty = Math.min(1, this.get(CCR1 + (channel - 1) * 4) / counts);
    return { duty, step: 1 / counts, hertz: Math.round(NS_PER_SECOND / this.#periodNs) };
  }

  override read(offset: number): number {
    return offset === CNT ? this.#count : this.get(offset);
  }

  override write(offset: number, value: number): void {
    const restarts = offset === EGR && value & UPDATE;
    const count = restarts ? 0 : offset === CNT ? value : this.#count;
    if (offset === SR) this.put(SR, this.get(SR) & value);
    else if (restarts) this.put(SR, this.get(SR) | UPDATE);
    else this.put(offset, value);
    if (offset !== SR) {
      this.put(CNT, count);
      this.#zeroAt = this.surroundings.clock.ns - count * this.#tickNs;
    }
    this.#review();
    if (this.get(CCER)) this.surroundings.onChange();
  }

  get #tickNs(): number {
    return ((this.get(PSC) + 1) * NS_PER_SECOND) / this.surroundings.hertz();
  }

  get #periodNs(): number {
    return (this.get(ARR) + 1) * this.#tickNs;
  }

  get #count(): number {
    if (!(this.get(CR1) & CEN)) return this.get(CNT);
    const ticks = Math.max(0, this.surroundings.clock.ns - this.#zeroAt) / this.#tickNs;
    return Math.floor(ticks) % (this.get(ARR) + 1);
  }

  #review(): void {
    const interrupts = this.get(DIER) & UPDATE;
    const counts = this.get(CR1) & CEN && this.get(ARR);
    this.#alarm.set(interrupts && counts ? this.#zeroAt + this.#periodNs : Infinity);
    this.surroundings.request(!!(this.get(SR) & interrupts));
  }
}
