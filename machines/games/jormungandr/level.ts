// A level as the device holds it: a string of 16-bit words, which costs no memory until it is played.
import type { Direction } from '../../../drivers/events.ts';
import type { Levels } from '../../game.ts';

/**
 * Five words of header (columns, rows, padding, starting score, first move), then eight lists, each
 * after its length. All but the second are of cells.
 *
 * 1. the tail
 * 2. the direction of each further segment
 * 3. blocks
 * 4. enemies
 * 5. the food, if the level places it
 * 6. sealed cells, which the snake can never reach, so that nothing may spawn there
 * 7. sites: the top left of each 2×2 patch that may get a cluster of blocks
 * 8. dens, where an enemy may appear
 */
export type PackedLevel = string;

export const COLUMNS_WORD = 0;
export const ROWS_WORD = 1;
export const PADDING_WORD = 2;
const SCORE_WORD = 3;
const FIRST_MOVE_WORD = 4;
export const HEADER_WORDS = 5;

/** The first is the random terrain. */
export interface WorldLevels extends Levels {
  /** Milliseconds a step, for each difficulty. */
  periods: number[];
}

export const wordAt = (level: PackedLevel, index: number): number =>
  level.charCodeAt(2 * index) | (level.charCodeAt(2 * index + 1) << 8);

export const startingScore = (level: PackedLevel): number => wordAt(level, SCORE_WORD);
export const firstMove = (level: PackedLevel): Direction => wordAt(level, FIRST_MOVE_WORD);
