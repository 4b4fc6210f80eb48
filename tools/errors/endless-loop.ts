// Stops a user's file that never finishes loading. Its loops call `turn` each time round, since a
// timeout from outside could neither say where it was nor act before the memory ran out.

/** The name by which code calls `turn`. */
export const TURN = '$$turn';

/** A load takes milliseconds, and a board is a thousand times slower than any computer. */
const MOST_MS = 10_000;
const MOST_BYTES = 400e6;
/** A longer gap is a computer that was asleep, or a breakpoint. */
const LONGEST_GAP_MS = 1000;
const [TURNS_A_LOOK, MS_A_WEIGHING] = [16, 20];
/** It goes on for this long, to see which loops are still turning. */
const [LAST_MS, LAST_TURNS] = [500, 200_000];

/** Taken now, since a sandbox has a `process` of its own. A browser has none. */
const host = globalThis.process as Partial<NodeJS.Process> | undefined;
const memoryUsed = (): number => host?.memoryUsage?.rss() ?? 0;

export class EndlessLoop extends Error {
  constructor(
    /** As it was given to `turn`. */
    readonly offset: number,
    excess: string,
  ) {
    super(
      `This loop does not end: loading was stopped after ${excess}. Check its condition. ` +
        'While a file loads, time stands still and no pin changes.',
    );
  }

  get depth(): number {
    return this.stack!.split('\n').length;
  }
}

class Watch {
  found?: EndlessLoop;
  #turns = 0;
  #lookedAt = performance.now();
  #spentMs = 0;
  #weighedMs = 0;
  #firstBytes?: number;
  #ending?: { excess: string; turns: number; ms: number; loops: Map<number, EndlessLoop> };

  turn(offset: number): void {
    if (this.found) throw this.found;
    const ending = this.#ending;
    if (ending && !ending.loops.has(offset)) {
      // Its whole stack gives its depth.
      const { stackTraceLimit } = Error;
      Error.stackTraceLimit = Infinity;
      ending.loops.set(offset, new EndlessLoop(offset, ending.excess));
      Error.stackTraceLimit = stackTraceLimit;
    }
    if (++this.#turns % TURNS_A_LOOK) return;

    const now = performance.now();
    this.#spentMs += Math.min(now - this.#lookedAt, LONGEST_GAP_MS);
    this.#lookedAt = now;
    if (!ending) return this.#checkLimits();
    if (this.#turns < ending.turns && this.#spentMs < ending.ms) return;
    // Those around the endless one have stopped turning, so it is the outermost of these.
    [this.found] = [...ending.loops.values()].sort(
      (a, b) => a.depth - b.depth || a.offset - b.offset,
    );
  }

  #checkLimits(): void {
    if (this.#spentMs < this.#weighedMs + MS_A_WEIGHING) return;
    this.#weighedMs = this.#spentMs;
    const bytes = memoryUsed();
    const isLarge = bytes - (this.#firstBytes ??= bytes) > MOST_BYTES;
    if (!isLarge && this.#spentMs < MOST_MS) return;
    this.#ending = {
      excess: isLarge ? `it had taken ${MOST_BYTES / 1e6} MB` : `${MOST_MS / 1000} seconds`,
      turns: this.#turns + LAST_TURNS,
      ms: this.#spentMs + LAST_MS,
      loops: new Map(),
    };
  }
}

let current: Watch | undefined;

/** `offset` is where the loop starts in its code. */
export const turn = (offset: number): void => current?.turn(offset);

/** Does `load`, or throws an EndlessLoop, even if the code has caught it. */
export function withLoopsLimited<T>(load: () => T): T {
  if (current) return load();
  const watch = (current = new Watch());
  try {
    const result = load();
    if (watch.found) throw watch.found;
    return result;
  } catch (error) {
    throw watch.found ?? error;
  } finally {
    current = undefined;
  }
}
