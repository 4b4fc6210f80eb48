import type { Sequence } from '../../sequence-actor/rules.ts';
import type { Round } from '../../sequence-actor/sequence.ts';

/** A pad's number is the stick's direction. */
export const PADS = 4;
export const LAST_ROUND = 20;

/** Flashes last 600, 420 or 240 ms, and gaps a third of that. */
export function roundAt(difficulty: number, sequence: Sequence): Round {
  const gapMs = 200 - 60 * difficulty;
  return { sequence, flashMs: 3 * gapMs, gapMs };
}
