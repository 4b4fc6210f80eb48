// The independent watchdog, which counts the LSI and resets the chip unless it is kicked.
import { NS_PER_SECOND, type Alarm, type Clock } from '../clock.ts';
import { Peripheral } from './peripheral.ts';

const KR = 0x0;
const PR = 0x4;
const RLR = 0x8;

const KEY_UNLOCK = 0x5555;
const KEY_RELOAD = 0xaaaa;
const KEY_START = 0xcccc;

interface Surroundings {
  clock: Clock;
  lsiHertz: number;
  onStart?: () => void;
  onKick: () => void;
  onBite: () => void;
}

export class Watchdog extends Peripheral {
  readonly #alarm: Alarm;
  #isRunning = false;

  constructor(private readonly surroundings: Surroundings) {
    super();
    this.put(RLR, 0xfff);
    this.#alarm = surroundings.clock.alarm(surroundings.onBite);
  }

  /** From a kick to the bite. */
  get periodNs(): number {
    const cycles = (this.get(RLR) + 1) * (4 << Math.min(this.get(PR), 6));
    return this.#isRunning ? (cycles * NS_PER_SECOND) / this.surroundings.lsiHertz : Infinity;
  }

  override write(offset: number, value: number): void {
    if (offset === KR || this.get(KR) === KEY_UNLOCK) this.put(offset, value);
    if (offset !== KR) return;
    const { clock, onStart, onKick } = this.surroundings;
    if (value === KEY_START) onStart?.();
    if (value === KEY_START) this.#isRunning = true;
    else if (value === KEY_RELOAD && this.#isRunning) onKick();
    else return;
    this.#alarm.set(clock.ns + this.periodNs);
  }
}
