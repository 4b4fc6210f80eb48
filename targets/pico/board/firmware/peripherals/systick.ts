// The core's 24-bit down counter. Espruino smooths its time with it, and wakes at each wrap.
import { CORE_HERTZ, NS_PER_SECOND, type Alarm, type Clock } from '../clock.ts';
import { Peripheral, type Line } from './peripheral.ts';

const CTRL = 0x0;
const LOAD = 0x4;
const VAL = 0x8;
const ENABLE = 1 << 0;
const TICKINT = 1 << 1;
const CLKSOURCE = 1 << 2;

export class SysTick extends Peripheral {
  readonly #alarm: Alarm;
  #reloadedAt = 0;

  constructor(
    private readonly clock: Clock,
    request: Line,
  ) {
    super();
    this.#alarm = clock.alarm(() => {
      if (this.get(CTRL) & TICKINT) request(true);
      request(false);
      this.#reload(this.#reloadedAt + this.#periodNs);
    });
  }

  override read(offset: number): number {
    if (offset !== VAL || !(this.get(CTRL) & ENABLE)) return this.get(offset);
    const ticks = Math.floor(Math.max(0, this.clock.ns - this.#reloadedAt) / this.#tickNs);
    return this.get(LOAD) - (ticks % (this.get(LOAD) + 1));
  }

  override write(offset: number, value: number): void {
    const starts = offset === CTRL && (value ^ this.get(CTRL)) & ENABLE;
    if (offset !== VAL) this.put(offset, value & 0xffffff);
    if (starts || offset === VAL) this.#reload(this.clock.ns);
  }

  get #tickNs(): number {
    return ((this.get(CTRL) & CLKSOURCE ? 1 : 8) * NS_PER_SECOND) / CORE_HERTZ;
  }

  get #periodNs(): number {
    return (this.get(LOAD) + 1) * this.#tickNs;
  }

  #reload(at: number): void {
    this.#reloadedAt = at;
    this.#alarm.set(this.get(CTRL) & ENABLE && this.get(LOAD) ? at + this.#periodNs : Infinity);
  }
}
