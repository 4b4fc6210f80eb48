// The calendar, which is where Espruino's time comes from. It counts the LSI, an RC oscillator.
import { NS_PER_SECOND, type Clock } from '../clock.ts';
import { field, Peripheral } from './peripheral.ts';

const TR = 0x00;
const DR = 0x04;
const ISR = 0x0c;
const PRER = 0x10;
const SSR = 0x28;

const INIT = 1 << 7;
const INITF = 1 << 6;
/** ALRAWF, ALRBWF, WUTWF and RSF: nothing has to be waited for. */
const ALL_READY = 0b100111;
const FIRST_YEAR = 2000;

const bcd = (value: number): number => Math.floor(value / 10) * 16 + (value % 10);
const fromBcd = (word: number, first: number, width: number): number =>
  field(word, first + 4, width - 4) * 10 + field(word, first, 4);

export class Rtc extends Peripheral {
  #startedAt: number;
  #startSeconds = Date.UTC(FIRST_YEAR, 0) / 1000;
  #shownSeconds = NaN;
  /** A read of SSR or TR holds the calendar still until DR is read. */
  #isLatched = false;

  constructor(
    private readonly clock: Clock,
    private readonly lsiHertz: number,
  ) {
    super();
    this.#startedAt = clock.ns;
    this.put(PRER, 0x007f00ff);
  }

  override read(offset: number): number {
    if (offset === ISR) return this.get(ISR) & INIT ? INIT | INITF | ALL_READY : ALL_READY;
    if (offset === SSR || offset === TR || offset === DR) {
      if (!this.#isLatched || offset === SSR) this.#update();
      this.#isLatched = offset !== DR;
    }
    return this.get(offset);
  }

  override write(offset: number, value: number): void {
    if (offset === ISR && value & INIT) this.#update();
    if (offset === ISR && this.get(ISR) & ~value & INIT) this.#restart();
    this.put(offset, value);
  }

  #update(): void {
    if (this.get(ISR) & INIT) return;
    const cycles = ((this.clock.ns - this.#startedAt) * this.lsiHertz) / NS_PER_SECOND;
    const ticks = Math.floor(cycles / (field(this.get(PRER), 16, 7) + 1));
    const perSecond = field(this.get(PRER), 0, 15) + 1;
    this.put(SSR, perSecond - 1 - (ticks % perSecond));
    const seconds = this.#startSeconds + Math.floor(ticks / perSecond);
    if (seconds === this.#shownSeconds) return;
    const date = new Date((this.#shownSeconds = seconds) * 1000);
    const pack = (a: number, b: number, c: number): number =>
      (bcd(a) << 16) | (bcd(b) << 8) | bcd(c);
    const day = pack(date.getUTCFullYear() - FIRST_YEAR, date.getUTCMonth() + 1, date.getUTCDate());
    this.put(TR, pack(date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()));
    this.put(DR, day | ((date.getUTCDay() || 7) << 13));
  }

  /** Leaving initialisation mode starts a new second, from whatever TR and DR hold. */
  #restart(): void {
    const [time, day] = [this.get(TR), this.get(DR)];
    const ms = Date.UTC(
      FIRST_YEAR + fromBcd(day, 16, 8),
      fromBcd(day, 8, 5) - 1,
      fromBcd(day, 0, 6),
      fromBcd(time, 16, 6),
      fromBcd(time, 8, 7),
      fromBcd(time, 0, 7),
    );
    this.#startSeconds = ms / 1000;
    this.#startedAt = this.clock.ns;
    this.#shownSeconds = NaN;
  }
}
