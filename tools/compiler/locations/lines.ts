/** As in source maps: lines count from 1, and columns from 0. */
export interface Position {
  line: number;
  column: number;
}

/** The index of the last of these rising numbers that is at most `limit`, or −1. */
export function lastUpTo(numbers: readonly number[], limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Converts between offsets into a text and positions in it. Only `\n` ends a line, as on Espruino. */
export class Lines {
  readonly #starts = [0];

  constructor(text: string) {
    for (let at = 0; (at = text.indexOf('\n', at) + 1);) this.#starts.push(at);
  }

  offsetOf({ line, column }: Position): number {
    return this.#starts[line - 1] + column;
  }

  positionOf(offset: number): Position {
    const index = lastUpTo(this.#starts, offset);
    return { line: index + 1, column: offset - this.#starts[index] };
  }
}
