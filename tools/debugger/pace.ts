/** A longer gap means that the computer slept or nobody was watching. The game waits. */
export const LONGEST_GAP_MS = 250;

/** Keeps account of a device's time against the wall clock's. */
export class Pace {
  speed = 1;
  /** Time that the device has yet to live through. Negative while it is ahead. */
  owedMs = 0;

  /** Whole milliseconds only, so that a scenario can replay the run. */
  get dueMs(): number {
    return Math.floor(this.owedMs);
  }

  elapse(wallMs: number, topSpeed = Infinity): void {
    this.owedMs += Math.min(wallMs, LONGEST_GAP_MS) * Math.min(this.speed, topSpeed);
  }

  /** The device has lived this long. A lead of more than `longestLeadMs` is written off. */
  spend(ms: number, longestLeadMs = Infinity): void {
    this.owedMs = Math.max(this.owedMs - ms, -longestLeadMs * this.speed);
  }
}
