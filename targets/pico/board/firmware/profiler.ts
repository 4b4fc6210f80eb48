// Watches a running board: its peak of variables, its load, and how long each turn of work takes.
import type { FirmwareDevice } from './device.ts';
import { countVariables, findVariables } from './variables.ts';

/** Instructions between two counts of the variables: about a millisecond's worth. */
const SAMPLE_INSTRUCTIONS = 50_000;

/** The turns of the event loop in which the same transitions were taken. */
export interface Work {
  marks: number[];
  count: number;
  totalMs: number;
  worstMs: number;
}

/** What looks more closely, and more often. */
export interface Sampler {
  /** Instructions between two samples. */
  every: number;
  sample(): void;
  /** A turn of the event loop is over. It has no `work` if it took no transition. */
  endTurn(work?: Work): void;
}

export class Profiler {
  readonly work = new Map<string, Work>();
  peak = { variables: 0, marks: [] as number[] };
  #marks: number[] = [];
  /** At the end of each turn of the event loop: the time, and how much of it was spent awake. */
  readonly #turns: { ms: number; awakeMs: number }[] = [];

  constructor(
    device: FirmwareDevice,
    variablesAt = findVariables(device.options),
    sampler?: Sampler,
  ) {
    const { board } = device;
    board.on('trace', (mark, offset) => offset || this.#marks.push(mark));
    board.on('loop', () => {
      if (device.isConnecting) return;
      const awakeMs = board.ms - board.sleptMs;
      const ms = awakeMs - (this.#turns.at(-1)?.awakeMs ?? 0);
      const work = this.#marks.length ? this.#note(ms) : undefined;
      sampler?.endTurn(work);
      this.#turns.push({ ms: board.ms, awakeMs });
    });
    const every = sampler?.every ?? SAMPLE_INSTRUCTIONS;
    let samples = 0;
    board.sample(every, () => {
      sampler?.sample();
      if (++samples % Math.round(SAMPLE_INSTRUCTIONS / every)) return;
      const variables = countVariables(board.ram, variablesAt);
      if (variables > this.peak.variables) this.peak = { variables, marks: this.#marks };
    });
  }

  /** The share of the time for which the processor was awake, from the first screen on. */
  get load(): { ms: number; mean: number; worst: number } {
    const turns = this.#turns;
    const between = (from: number, to: number): number =>
      (turns[to].awakeMs - turns[from].awakeMs) / (turns[to].ms - turns[from].ms) || 0;
    const mean = between(0, turns.length - 1);
    let worst = mean;
    for (let from = 0, to = 0; to < turns.length; to++) {
      for (; turns[to].ms - turns[from].ms >= 1000; from++)
        worst = Math.max(worst, between(from, to));
    }
    return { ms: turns.at(-1)!.ms - turns[0].ms, mean, worst };
  }

  #note(ms: number): Work {
    const marks = this.#marks;
    const work = this.work.get(marks.join()) ?? { marks, count: 0, totalMs: 0, worstMs: 0 };
    work.count++;
    work.totalMs += ms;
    work.worstMs = Math.max(work.worstMs, ms);
    this.work.set(marks.join(), work);
    this.#marks = [];
    return work;
  }
}
