const NS_PER_CYCLE = 1e9 / 84e6;

// Instructions counted on the firmware. Each takes at least one cycle.
export const CALL_CYCLES = 4000;
export const PHASE_CYCLES = 11;
export const PIN_CYCLES = 9;

/** Espruino's time starts on the LSI oscillator: nominally 32 kHz, but up to 47 kHz. */
const FASTEST_OSCILLATOR = 47 / 32;

/** The least that `getTime()` moves from one call to the next. */
export const SECONDS_PER_CALL = (CALL_CYCLES * NS_PER_CYCLE * FASTEST_OSCILLATOR) / 1e9;

/**
 * Time as the chips see it. It moves by the least that the work can take, so a wait that is long
 * enough here is long enough on a Pico.
 */
export class BusClock {
  /** Since this boot. */
  ns = 0;

  spend(cycles: number): void {
    this.ns += cycles * NS_PER_CYCLE;
  }

  /** Sleeps until a timer or an edge, unless the work so far has already run past it. */
  idleUntil(ms: number): void {
    this.ns = Math.max(this.ns, ms * 1e6);
  }

  /** What `getTime()` reads. */
  get seconds(): number {
    return (this.ns * FASTEST_OSCILLATOR) / 1e9;
  }
}
