// The emulated chip's time, and the alarms with which its peripherals act later.

export const CORE_HERTZ = 84e6;
export const NS_PER_SECOND = 1e9;
export const NS_PER_MS = 1e6;

export interface Alarm {
  /** Replaces any earlier setting. Infinity turns it off. */
  set(ns: number): void;
}

/** What time is counted from, and what must stop when an alarm comes forward. */
export interface Processor {
  readonly instructions: number;
  pause(): void;
}

export class Clock {
  readonly nsPerInstruction: number;
  readonly #alarms: { due: number; ring: () => void }[] = [];
  /** The time that has passed without instructions. */
  #skippedNs: number;
  #horizon = 0;
  #stoppedAt?: number;

  constructor(
    private readonly processor: Processor,
    cyclesPerInstruction: number,
  ) {
    this.nsPerInstruction = (cyclesPerInstruction * NS_PER_SECOND) / CORE_HERTZ;
    this.#skippedNs = -processor.instructions * this.nsPerInstruction;
  }

  get ns(): number {
    return this.#stoppedAt ?? this.unstoppedNs;
  }

  /** For measuring a pulse, which has its length even while time stands still. */
  get unstoppedNs(): number {
    return this.#skippedNs + this.processor.instructions * this.nsPerInstruction;
  }

  get isStopped(): boolean {
    return this.#stoppedAt !== undefined;
  }

  /** While time stands still, nothing can be waited for. */
  hasReached(ns: number): boolean {
    return this.isStopped || this.ns >= ns;
  }

  /** Does `work` with time standing still, however many instructions it runs. */
  whileStopped<T>(work: () => T): T {
    const ns = (this.#stoppedAt = this.ns);
    try {
      return work();
    } finally {
      this.#stoppedAt = undefined;
      this.#skippedNs = ns - this.processor.instructions * this.nsPerInstruction;
    }
  }

  alarm(ring: () => void): Alarm {
    const alarm = { due: Infinity, ring };
    this.#alarms.push(alarm);
    return {
      set: (ns) => {
        alarm.due = ns;
        if (ns < this.#horizon) this.processor.pause();
      },
    };
  }

  /** Stands in for sleep, or for a loop that would only read a flag until then. */
  skipTo(ns: number): void {
    const gap = ns - this.ns;
    if (gap <= 0 || this.isStopped) return;
    this.#skippedNs += gap;
    this.processor.pause();
  }

  /** Rings the alarms that are due, and gives the time of the next one, or `latest` if that is sooner. */
  ringDue(latest: number): number {
    for (;;) {
      let first;
      for (const alarm of this.#alarms) if (alarm.due < (first?.due ?? Infinity)) first = alarm;
      // Sums of floats can leave the clock a hair short of the time that it was skipped to.
      if (!first || first.due > this.ns + 1) {
        return (this.#horizon = Math.min(first?.due ?? Infinity, latest));
      }
      first.due = Infinity;
      first.ring();
    }
  }

  /** Drops the alarms of the peripherals that a reset replaces. */
  clearAlarms(): void {
    this.#alarms.length = 0;
  }
}
