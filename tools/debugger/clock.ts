interface Timer {
  due: number;
  callback: () => void;
  period?: number;
}

/**
 * Simulated time. Unlike XState's SimulatedClock it fires the timers that are set on the way.
 * Timers that fall due together run in the order in which they were first set.
 */
export class VirtualClock {
  #now = 0;
  #lastId = 0;
  readonly #timers = new Map<number, Timer>();
  #jobs: (() => void)[] = [];
  #afterJobs: (() => void)[] = [];

  readonly now = (): number => this.#now;
  readonly setTimeout = (callback: () => void, ms: number): number => this.#add(callback, ms);
  readonly setInterval = (callback: () => void, ms: number): number => this.#add(callback, ms, ms);
  readonly clearTimeout = (id: number): void => void this.#timers.delete(id);
  /** Promises' handlers. They take no time, and run before the next timer. */
  readonly queueJob = (job: () => void): void => void this.#jobs.push(job);
  readonly afterJobs = (job: () => void): void => void this.#afterJobs.push(job);

  get pendingCount(): number {
    return this.#timers.size;
  }

  get ids(): number[] {
    return [...this.#timers.keys()];
  }

  get dueTimes(): number[] {
    return [...this.#timers.values()].map(({ due }) => due);
  }

  /** When the next timer fires, or Infinity if there is none. */
  get nextDue(): number {
    return this.#earliest()?.[1].due ?? Infinity;
  }

  /** From now on the timer repeats at this period. Gives whether there is such a timer. */
  changeInterval(id: number, period: number): boolean {
    const timer = this.#timers.get(id);
    if (timer) Object.assign(timer, { due: this.#now + period, period });
    return !!timer;
  }

  clearAll(): void {
    this.#timers.clear();
    [this.#jobs, this.#afterJobs] = [[], []];
  }

  runJobs(): void {
    for (let job; (job = this.#jobs.shift() ?? this.#afterJobs.shift());) job();
  }

  /** `onMoment` is called after the last timer of each moment before the end. */
  advance(ms: number, onMoment?: () => void): void {
    const until = this.#now + ms;
    for (let next = this.#earliest(); next && next[1].due <= until; next = this.#earliest()) {
      const [id, timer] = next;
      this.#now = timer.due;
      if (timer.period === undefined) this.#timers.delete(id);
      else timer.due += timer.period;
      timer.callback();
      this.runJobs();
      if (onMoment && this.#now < until && this.nextDue > this.#now) onMoment();
    }
    this.#now = until;
  }

  #add(callback: () => void, ms: number, period?: number): number {
    const due = this.#now + Math.max(0, ms);
    this.#timers.set(++this.#lastId, { due, callback, period });
    return this.#lastId;
  }

  #earliest(): [number, Timer] | undefined {
    let earliest: [number, Timer] | undefined;
    for (const entry of this.#timers) {
      if (!earliest || entry[1].due < earliest[1].due) earliest = entry;
    }
    return earliest;
  }
}
