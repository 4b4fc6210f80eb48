// Every input of a run, with its time.

const MOST_INPUTS = 100_000;

export class InputLog<Input> {
  endMs = 0;
  /** A replay needs every input since power-on, so a full log keeps its start and takes no more. */
  isFull = false;
  #entries: { ms: number; input: Input }[] = [];

  constructor(private readonly longestMs: number) {}

  get length(): number {
    return this.#entries.length;
  }

  at(index: number): { ms: number; input: Input } | undefined {
    return this.#entries[index];
  }

  /** How many inputs came at this moment or before. */
  countAt(ms: number): number {
    return this.#entries.findLastIndex((entry) => entry.ms <= ms) + 1;
  }

  /** Notes that the run has come this far. */
  reach(ms: number): void {
    if (this.isFull) return;
    this.endMs = Math.min(Math.max(this.endMs, ms), this.longestMs);
    this.isFull = ms > this.longestMs;
  }

  add(input: Input): void {
    this.isFull ||= this.length === MOST_INPUTS;
    if (!this.isFull) this.#entries.push({ ms: this.endMs, input });
  }

  /** The same inputs, for a run that may go on without adding to this log's time. */
  get apart(): InputLog<Input> {
    const log = new InputLog<Input>(this.longestMs);
    log.#entries = this.#entries;
    return log;
  }

  /** Forgets all that came after this many inputs and this moment. */
  cut(length: number, ms: number): void {
    if (ms > this.endMs || (ms === this.endMs && length === this.length)) return;
    this.#entries.length = length;
    this.endMs = ms;
    this.isFull = false;
  }
}
