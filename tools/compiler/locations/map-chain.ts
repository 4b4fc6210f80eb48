// The way back from each text that a pass makes to the text that the first pass was given. Passes
// stay plain functions from text to text, since the few tools that print code note each step here.
import {
  LEAST_UPPER_BOUND,
  originalPositionFor,
  TraceMap,
  type SourceMapInput,
} from '@jridgewell/trace-mapping';
import { Lines, type Position } from './lines.ts';

/** From an offset in a text to the text that it was made of, and an offset in that. */
type Step = (offset: number) => [input: string, offset: number] | undefined;

/** Code that a pass made up belongs to what stands before it on its line, or else after it. */
export function traceBack(map: TraceMap, { line, column }: Position): Position | undefined {
  let found = originalPositionFor(map, { line, column });
  if (found.line === null) {
    found = originalPositionFor(map, { line, column, bias: LEAST_UPPER_BOUND });
  }
  return found.line === null ? undefined : found;
}

function backThrough(map: object, input: string, output: string): Step {
  const traced = new TraceMap(map as SourceMapInput);
  const [before, after] = [new Lines(input), new Lines(output)];
  return (offset) => {
    const position = traceBack(traced, after.positionOf(offset));
    return position && [input, before.offsetOf(position)];
  };
}

export class MapChain {
  /** By output. */
  readonly #steps = new Map<string, Step>();

  constructor(readonly source: string) {}

  /** Ignores code that does not come from the source, such as the library's. */
  note(input: string, output: string, map: object): void {
    const isKnown = (text: string): boolean => text === this.source || this.#steps.has(text);
    if (isKnown(input) && !isKnown(output))
      this.#steps.set(output, backThrough(map, input, output));
  }

  /** Where the code at `offset` in `text` stood in the source. */
  originOf(text: string, offset: number): number | undefined {
    let at: ReturnType<Step> = [text, offset];
    while (at && at[0] !== this.source) at = this.#steps.get(at[0])?.(at[1]);
    return at?.[1];
  }
}

let current: MapChain | undefined;

/** Maps take time, so there is a chain only when someone has asked for one. */
export const currentMapChain = (): MapChain | undefined => current;

/** Notes on `chain` the steps that `work` takes. It must not be asynchronous. */
export function withMapChain<T>(chain: MapChain | undefined, work: () => T): T {
  const outer = current;
  current = chain;
  try {
    return work();
  } finally {
    current = outer;
  }
}
