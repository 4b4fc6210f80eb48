// Reads the console's displays off the watch's pixels, as a player does.
import { GLYPH_HEIGHT, GLYPH_WIDTH } from '../../node/lcd-font.ts';
import { UNSHOWABLE } from '../../node/lcd-text.ts';
import { GLYPHS } from '../build/font.ts';
import {
  CELL,
  COLUMN_WIDTH,
  COLUMNS,
  DOT,
  FIELD_LEFT,
  FIELD_TOP,
  ROW_HEIGHT,
  TEXT_TOP,
} from '../device/layout.ts';
import { SCREEN } from './watch.ts';

const CHARACTERS = new Map(
  GLYPHS.map(({ character, dots }) => [dots.map(Number).join(''), character]),
);

/** By how many of four pixels have red, green and blue. */
const HUES: Record<string, string> = {
  '000': '.',
  '400': 'r',
  '420': 'o',
  '440': 'y',
  '040': 'g',
  '024': 'b',
  '404': 'p',
  '444': 'w',
};

const listOf = <T>(length: number, item: (at: number) => T): T[] =>
  Array.from({ length }, (_, at) => item(at));

function characterAt(pixels: Uint8Array, row: number, column: number): string {
  const corner = (TEXT_TOP + row * ROW_HEIGHT) * SCREEN + column * COLUMN_WIDTH;
  let dots = '';
  for (let y = 0; y < GLYPH_HEIGHT; y++)
    for (let x = 0; x < GLYPH_WIDTH; x++) dots += pixels[corner + (y * SCREEN + x) * DOT] ? 0 : 1;
  return CHARACTERS.get(dots) ?? UNSHOWABLE;
}

export const lcdIn = (pixels: Uint8Array): [string, string] =>
  listOf(2, (row) => listOf(COLUMNS, (column) => characterAt(pixels, row, column)).join('')) as [
    string,
    string,
  ];

function hueAt(pixels: Uint8Array, x: number, y: number): string {
  const half = CELL >> 1;
  const middle = (FIELD_TOP + y * CELL + half) * SCREEN + FIELD_LEFT + x * CELL + half;
  const four = [0, 1, SCREEN, SCREEN + 1].map((step) => pixels[middle + step]);
  const counts = [1, 2, 4].map((channel) => four.filter((pixel) => pixel & channel).length);
  return HUES[counts.join('')] ?? '?';
}

/** As in a frame of the RGB matrix. */
export const matrixIn = (pixels: Uint8Array): string[] =>
  listOf(8, (y) => listOf(8, (x) => hueAt(pixels, x, y)).join(''));
