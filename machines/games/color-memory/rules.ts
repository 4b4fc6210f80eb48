import { BRIGHT, DIM, RED, type Colour } from '../../../drivers/colours.ts';
import type { Sequence } from '../../sequence-actor/rules.ts';
import type { Round } from '../../sequence-actor/sequence.ts';

export const FEWEST_TILES = 2;
export const LAST_ROUND = 30;
export const HUES = 7;
const SCORES_A_BAND = 3;

export const roundOf = (sequence: Sequence): Round => ({
  sequence,
  flashMs: Math.max(850 - 50 * sequence.length, 400),
  gapMs: 100,
});

/** Counts through the rainbow from red, with white last. */
export const hue = (index: number): Colour => RED + 2 * index;

export interface Grade {
  band: number;
  shade: number;
  colour: Colour;
  name: string;
}

/** Each three points are a band with a hue of its own, and three shades within it. */
export function gradeOf(score: number): Grade {
  const step = Math.min(score, HUES * SCORES_A_BAND) - 1;
  const band = (step / SCORES_A_BAND) | 0;
  const shade = step % SCORES_A_BAND;
  return {
    band,
    shade,
    colour: hue(band) + [DIM, 0, BRIGHT][shade],
    name:
      ['Dim ', 'Medium ', 'Bright '][shade] +
      ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'white'][band],
  };
}
