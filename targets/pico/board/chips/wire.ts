import type { PinAbilities } from '../../../boards/board.ts';

export interface WireClock {
  /** Since the power came on. */
  readonly ns: number;
}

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
    private readonly clock: WireClock,
  ) {}

  get steadyNs(): number {
    return this.clock.ns - this.#changedAt;
  }

  /** The share of the time for which the pin is high: what an RC filter or an eye makes of it. */
  get duty(): number {
    return this.pwm?.duty ?? this.level;
  }

  /** What a piezo on the pin sounds, in hertz. */
  get tone(): number {
    return this.pwm && this.pwm.duty % 1 ? this.pwm.hertz : 0;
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
