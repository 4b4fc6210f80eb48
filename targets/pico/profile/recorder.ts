// Samples a running board from outside, so the program does not notice.
import type { FirmwareBoard } from '../board/firmware/board.ts';
import { OWN_CODE } from '../board/firmware/memory-map.ts';
import { FLASH_ADDRESS } from '../board/firmware/peripherals/flash.ts';
import type { Sampler, Work } from '../board/firmware/profiler.ts';
import type { BuiltCode } from './built-code.ts';
import { merge, type Contexts, type Field } from './contexts.ts';
import type { Sample, SeenMark } from './costs.ts';
import type { Call, Lexers } from './lexer.ts';

/** The contexts of the actors that run one chart. */
interface Held {
  /** Where the chart's functions are in the code. */
  starts: Set<number | undefined>;
  actors: number;
  variables: number;
  fields: Field[];
}

export class Recorder implements Sampler {
  /** About a tenth of a millisecond. A prime keeps out of step with loops. */
  readonly every = 4999;
  /** Those of the turns that took no transition are under undefined. */
  readonly samples = new Map<Work | undefined, Map<string, Sample>>();
  /** By where each is in the code. */
  readonly marks = new Map<number, SeenMark>();
  readonly largest = new Map<string, Held>();
  #turn: Sample[] = [];
  #awakeMs = 0;
  #mayHaveMoved = true;

  constructor(
    private readonly board: FirmwareBoard,
    private readonly code: BuiltCode,
    private readonly lexers: Lexers,
    private readonly contexts: Contexts,
  ) {
    board.on('flash', () => (this.#mayHaveMoved = true));
    board.on('trace', (mark, offset) => {
      const machine = offset ? undefined : code.build.marks?.[mark]?.machine;
      const call = machine === undefined ? undefined : this.#calls()?.[0];
      if (call) this.marks.set(call.at, { ...call, machine: machine! });
    });
  }

  /** Time counts, and not samples, since the emulator hurries through waits. */
  sample(): void {
    const calls = this.#calls();
    if (calls) this.#add(calls, calls.length > 0 && this.lexers.isSkipping);
  }

  endTurn(work?: Work): void {
    if (this.#turn.some(({ calls }) => calls.length)) this.#measureContexts();
    this.#add([], false);
    const samples = this.samples.get(work) ?? new Map<string, Sample>();
    this.samples.set(work, samples);
    for (const sample of this.#turn.splice(0)) {
      const key = `${sample.calls.map(({ at }) => at).join()} ${sample.isSkipping}`;
      sample.ms += samples.get(key)?.ms ?? 0;
      samples.set(key, sample);
    }
  }

  #measureContexts(): void {
    const all = this.contexts.read();
    for (const group of new Set(all.map((it) => it.group))) {
      const same = all.filter((it) => it.group === group);
      const [{ variables, fields = [] }] = merge(same);
      const before = this.largest.get(group);
      const starts = before?.starts ?? new Set<number | undefined>();
      for (const address of same.flatMap(({ code }) => code))
        starts.add(this.code.offsetOf(address));
      if (variables > (before?.variables ?? 0))
        this.largest.set(group, { starts, actors: same.length, variables, fields });
    }
  }

  #add(calls: Call[], isSkipping: boolean): void {
    const awakeMs = this.board.ms - this.board.sleptMs;
    this.#turn.push({ calls, isSkipping, ms: awakeMs - this.#awakeMs });
    this.#awakeMs = awakeMs;
  }

  /** Those in the build's files. */
  #calls(): Call[] | undefined {
    const { board, code } = this;
    const calls = this.lexers.calls();
    if (calls?.length && this.#mayHaveMoved) {
      code.findIn([
        { address: FLASH_ADDRESS, bytes: board.flash },
        { address: OWN_CODE, bytes: board.own.bytes },
      ]);
      this.#mayHaveMoved = false;
    }
    return calls?.flatMap(({ start, at }) => {
      const offset = code.offsetOf(start);
      return offset === undefined ? [] : { start: offset, at: offset + at - start };
    });
  }
}
