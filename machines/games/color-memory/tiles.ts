// Shape says all that colour does: a dot at rest, a cross under the cursor, solid when lit.
import { BRIGHT, DIM, WHITE, type Colour } from '../../../drivers/colours.ts';
import { matrix, random } from '../../../drivers/hardware.ts';
import { icon } from '../../icon.ts';
import { showIcon } from '../../kit.ts';
import { NONE } from '../../sequence-actor/rules.ts';
import { hue, HUES, type Grade } from './rules.ts';

type Point = [x: number, y: number];

/** The middle of each tile, going clockwise. A table of the rings would stay in the Pico's RAM. */
// prettier-ignore
export function ringOf(tiles: number): Point[] {
  if (tiles === 2) return [[1, 1], [6, 6]];
  if (tiles === 3) return [[3, 1], [6, 6], [1, 6]];
  if (tiles === 4) return [[1, 1], [6, 1], [6, 6], [1, 6]];
  if (tiles === 5) return [[3, 1], [6, 2], [5, 6], [2, 6], [1, 3]];
  return [[2, 1], [5, 1], [6, 4], [5, 6], [2, 6], [1, 3]];
}

const CENTRE = icon`
  ........
  ........
  ........
  ...##...
  ...##...
  ........
  ........
  ........`;

// Three rows of three LEDs, top row first.
const DOT = 0b000_010_000;
const CROSS = 0b101_010_101;
const SOLID = 0b111_111_111;
const STAR = 0b010_111_010;
const TILE_SIDE = 3;
const ONE_ROW = 0b111;

const DOTS = 0b1010_1000;

function paintTile(middle: Point, shape: number, colour: Colour): void {
  const columnsToRight = 6 - middle[0];
  const rows = String.fromCharCode(
    (shape >> (2 * TILE_SIDE)) << columnsToRight,
    ((shape >> TILE_SIDE) & ONE_ROW) << columnsToRight,
    (shape & ONE_ROW) << columnsToRight,
  );
  matrix.paint(rows.padStart(middle[1] + 2, '\0').padEnd(8, '\0'), colour);
}

export function drawRing(tiles: number, lit: number, cursor: number): void {
  const ring = ringOf(tiles);
  for (let tile = 0; tile < tiles; tile++) {
    if (tile === lit) paintTile(ring[tile], SOLID, hue(tile) + BRIGHT);
    else paintTile(ring[tile], tile === cursor ? CROSS : DOT, hue(tile));
  }
  // In a single colour, a large tile would run into the centre and lose its shape.
  if (lit === NONE && cursor === NONE) matrix.paint(CENTRE, WHITE + DIM);
  matrix.show();
}

/** A star goes round the ring, so that the tiles move in one colour too. */
export function drawRandomColours(tiles: number, star: number): void {
  const ring = ringOf(tiles);
  for (let tile = 0; tile < tiles; tile++) {
    paintTile(ring[tile], tile === star ? STAR : DOT, hue(random(HUES)));
  }
  showIcon(CENTRE, hue(random(HUES)));
}

function drawAllIn(tiles: number, colour: Colour): void {
  const ring = ringOf(tiles);
  for (let tile = 0; tile < tiles; tile++) paintTile(ring[tile], STAR, colour);
  showIcon(CENTRE, colour);
}

/** A step of the stairs for each band, and above them a dot for each shade. */
function drawStairs({ band, shade, colour }: Grade): void {
  const leftmost = (columns: number): number => 0xff00 >> columns;
  let rows = String.fromCharCode(DOTS & leftmost(2 * shade + 1));
  for (let row = 1; row < 8; row++) {
    rows += String.fromCharCode(leftmost(band + 1) & ~leftmost(7 - row));
  }
  showIcon(rows, colour);
}

export const drawGrade = (tiles: number, grade: Grade): void =>
  matrix.hasColour ? drawAllIn(tiles, grade.colour) : drawStairs(grade);
