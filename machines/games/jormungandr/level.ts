// A level as the device holds it: a string of 16-bit words, which costs no memory until it is played.
import type { Direction } from '../../../drivers/events.ts';
import type { Levels } from '../../game.ts';

/**
 * Five words of header (columns, rows, padding, starting score, first move), then a word for each
 * thing on the board: its kind above its cell. Lower kinds come first.
 */
export type PackedLevel = string;

export const COLUMNS_WORD = 0;
export const ROWS_WORD = 1;
export const PADDING_WORD = 2;
const SCORE_WORD = 3;
const FIRST_MOVE_WORD = 4;
export const HEADER_WORDS = 5;

export const KIND_SHIFT = 11;
export const CELL_MASK = (1 << KIND_SHIFT) - 1;

export const TAIL = 0;
/** Grows the snake by a segment. The low bits are a direction, not a cell. */
export const SEGMENT = 1;
export const BLOCK_AT = 2;
export const ENEMY_AT = 3;
export const FOOD_AT = 4;
/** A cell that the snake can never reach, so that nothing may spawn there. */
export const SEALED = 5;
/** The top left of a 2×2 patch that may get a cluster of blocks. */
export const SITE = 6;
/** A cell where an enemy may appear. */
export const DEN = 7;

/** The first is the random terrain. */
export interface WorldLevels extends Levels {
  /** Milliseconds a step, for each difficulty. */
  periods: number[];
}

export const wordAt = (level: PackedLevel, index: number): number =>
  level.charCodeAt(2 * index) | (level.charCodeAt(2 * index + 1) << 8);

export const startingScore = (level: PackedLevel): number => wordAt(level, SCORE_WORD);
export const firstMove = (level: PackedLevel): Direction => wordAt(level, FIRST_MOVE_WORD);
