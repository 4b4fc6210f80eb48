// Reads 1-Wire off its pin, as a chip does: by how long the master holds it low.
import type { OneWireBus } from '../../../../node/circuit/one-wire.ts';
import type { Clock } from '../clock.ts';

// Nanoseconds, as a typical chip has them.
const SAMPLE_NS = 30_000;
const RESET_NS = 400_000;
const PRESENCE_NS = [30_000, 150_000];
/** Espruino's reset is half of this. */
const LONGEST_RESET_NS = 1e6;

export class OneWireSignal {
  /** Whether the pin has been used as a 1-Wire bus. */
  hasBeenReset = false;
  #fellAt?: number;
  /** From when until when a chip holds the wire low. */
  #held = [0, 0];

  constructor(
    private readonly clock: Clock,
    private readonly bus: () => OneWireBus,
  ) {}

  get isHeldLow(): boolean {
    const ns = this.clock.unstoppedNs;
    return ns >= this.#held[0] && ns < this.#held[1];
  }

  onDriven(level: number | undefined): void {
    const [ns, fellAt] = [this.clock.unstoppedNs, this.#fellAt];
    this.#fellAt = level === 0 ? ns : undefined;
    if (level === 0) this.#held = [ns, this.bus().nextBit ? ns : ns + SAMPLE_NS];
    else if (fellAt === undefined) return;
    else if (ns - fellAt < RESET_NS) this.bus().slot(+(ns - fellAt < SAMPLE_NS));
    else {
      this.hasBeenReset ||= ns - fellAt < LONGEST_RESET_NS;
      if (this.bus().reset()) this.#held = PRESENCE_NS.map((after) => ns + after);
    }
  }
}
