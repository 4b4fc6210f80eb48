// The chip's independent watchdog.
import type { Boot } from './boot.ts';

export class Watchdog {
  #ms = Infinity;
  /** Espruino kicks it whenever it is idle, so then only a stall can let it bite. */
  #isAutomatic = true;
  #due = Infinity;
  #timer = 0;

  constructor(
    private readonly boot: Pick<Boot, 'board' | 'clock' | 'alarm'>,
    private readonly onBite: () => void,
  ) {}

  readonly enable = (given: unknown, isAutomatic: unknown = true): void => {
    const seconds = Number(given) >= 0 ? Number(given) : 1;
    const { tickMs, ticksAsked, fewest, most } = this.boot.board.watchdog;
    const asked = Math.trunc(seconds * ticksAsked);
    const count = Math.min(most, Math.max(fewest, asked));
    this.#ms = (count + 1) * tickMs;
    this.#isAutomatic = !!isAutomatic;
    this.kick();
    // It runs all the same.
    if (count === asked) return;
    const [least, longest] = [(fewest / ticksAsked).toPrecision(2), (most / ticksAsked).toFixed(1)];
    throw new Error(`The watchdog takes ${least} to ${longest} s, and not ${seconds}.`);
  };

  readonly kick = (): void => this.#setDue(this.#isAutomatic ? Infinity : this.#fullTerm());

  /** Nothing but a reset stops it, so it outlasts `load()`. */
  goOnFrom(other: Watchdog): void {
    if (this.#ms < Infinity) return;
    this.#ms = other.#ms;
    this.#isAutomatic = other.#isAutomatic;
    this.kick();
  }

  /** The program has kept the processor for this long, though no simulated time has passed. */
  stall(ms: number): void {
    if (this.#ms === Infinity) return;
    this.#setDue(Math.min(this.#due, this.#fullTerm()) - ms);
    if (this.#isAutomatic) this.boot.clock.queueJob(this.kick);
  }

  #fullTerm(): number {
    return this.boot.clock.now() + this.#ms;
  }

  #setDue(due: number): void {
    const { clock, alarm } = this.boot;
    clock.clearTimeout(this.#timer);
    this.#due = due;
    if (due <= clock.now()) this.onBite();
    else if (due < Infinity) this.#timer = alarm(this.onBite, due - clock.now());
  }
}
