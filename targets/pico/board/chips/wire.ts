import type { BusClock } from '../virtual/bus-clock.ts';
import type { PinAbilities } from '../pinout.ts';

/** One pin of the Pico, and whatever is connected to it. */
export class Wire {
  level = 0;
  /** Set by `pinMode`. Without one, Espruino picks a mode for each call. */
  mode?: string;
  /** Set while a timer drives the pin. */
  pwm?: { duty: number; hertz: number };
  /** Set once an SPI drives the pin. Its bits are too quick to follow, so they arrive as bytes. */
  isSpi = false;
  onBytes?: (bytes: Uint8Array) => void;
  #changedAt = -Infinity;
  readonly #listeners: ((heldNs: number) => void)[] = [];

  constructor(
    readonly name: string,
    readonly abilities: PinAbilities,
    private readonly clock: BusClock,
  ) {}

  get steadyNs(): number {
    return this.clock.ns - this.#changedAt;
  }

  /** Calls back after each edge, with the time for which the level before it was held. */
  onEdge(listener: (heldNs: number) => void): void {
    this.#listeners.push(listener);
  }

  drive(level: number): void {
    if (level === this.level) return;
    const heldNs = this.steadyNs;
    this.level = level;
    this.#changedAt = this.clock.ns;
    for (const listener of this.#listeners) listener(heldNs);
  }
}
