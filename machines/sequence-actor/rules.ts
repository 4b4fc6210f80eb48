import { random } from '../../drivers/hardware.ts';

/** A digit for each pad or tile to repeat, so its length is the round. */
export type Sequence = string;

/** In place of a pad or a tile. */
export const NONE = -1;

export const extended = (sequence: Sequence, choices: number): Sequence =>
  sequence + random(choices);

/** The LCD's top row in both memory games. A cue has at most seven characters. */
export const roundRow = (sequence: Sequence, cue: string): string =>
  ('Round ' + sequence.length).padEnd(16 - cue.length) + cue;
