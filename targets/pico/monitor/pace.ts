import { setTimeout as sleep } from 'node:timers/promises';

/** A board does no other work while it answers, so it gets this many times as long to itself. */
const RESTS_PER_ASK = 6;
const LONGEST_REST_MS = 2000;

/** Calls `ask` again and again until it is stopped, at least `restMs` apart. */
export async function keepAsking(
  ask: (count: number) => Promise<unknown>,
  restMs: number,
  stopped: AbortSignal,
): Promise<void> {
  for (let count = 0; !stopped.aborted; count++) {
    const began = performance.now();
    await ask(count);
    const earned = Math.min(RESTS_PER_ASK * (performance.now() - began), LONGEST_REST_MS);
    await sleep(Math.max(restMs, earned));
  }
}
