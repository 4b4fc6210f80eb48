// Every input of a run, in memory that is set aside once and never grows.

export const LONGEST_TAPE_MS = 2 * 60 * 60 * 1000;
const MOST_INPUTS = 100_000;

export class Tape<Input> {
  length = 0;
  endMs = 0;
  /** A replay needs every input since power-on, so a full tape keeps its start and takes no more. */
  isFull = false;
  readonly #times = new Uint32Array(MOST_INPUTS);
  readonly #codes = new Uint8Array(MOST_INPUTS);

  /** `inputs` lists all that there can be, at most 256. */
  constructor(private readonly inputs: readonly Input[]) {}

  at(index: number): { ms: number; input: Input } | undefined {
    if (index >= this.length) return undefined;
    return { ms: this.#times[index], input: this.inputs[this.#codes[index]] };
  }

  /** Notes that the run has come this far. */
  reach(ms: number): void {
    if (this.isFull) return;
    this.endMs = Math.min(Math.max(this.endMs, ms), LONGEST_TAPE_MS);
    this.isFull = ms > LONGEST_TAPE_MS;
  }

  add(input: Input): void {
    this.isFull ||= this.length === MOST_INPUTS;
    if (this.isFull) return;
    this.#times[this.length] = this.endMs;
    this.#codes[this.length++] = this.inputs.indexOf(input);
  }

  /** Forgets all that came after this many inputs and this moment. */
  cut(length: number, ms: number): void {
    if (ms > this.endMs || (ms === this.endMs && length === this.length)) return;
    this.length = length;
    this.endMs = ms;
    this.isFull = false;
  }
}
