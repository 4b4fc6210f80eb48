// Shape says all that colour does: a dot at rest, a cross under the cursor, solid when lit.
import { BRIGHT, DIM, WHITE, type Colour } from '../../../drivers/colours.ts';
import { matrix, random } from '../../../drivers/hardware.ts';
import { icon } from '../../icon.ts';
import { showIcon } from '../../kit.ts';
import { NONE } from '../../sequence-actor/rules.ts';
import { FEWEST_TILES, hue, HUES, type Grade } from './rules.ts';

/** For each number of tiles, the middle of each one as two digits, x and y, going clockwise. */
export const ringOf = (tiles: number): string =>
  '1166 316616 11616616 3162562613 215164562613'.split(' ')[tiles - FEWEST_TILES];

const CENTRE = icon`
  ........
  ........
  ........
  ...##...
  ...##...
  ........
  ........
  ........`;

// Three by three, as an octal digit a row.
const DOT = 0o020;
const CROSS = 0o525;
const SOLID = 0o777;
const STAR = 0o272;

const DOTS = 0b1010_1000;

function paintTile(ring: string, tile: number, shape: number, colour: Colour): void {
  const shift = 6 - +ring[2 * tile];
  const rows = String.fromCharCode(
    (shape >> 6) << shift,
    ((shape >> 3) & 7) << shift,
    (shape & 7) << shift,
  );
  matrix.paint(rows.padStart(+ring[2 * tile + 1] + 2, '\0').padEnd(8, '\0'), colour);
}

export function drawRing(tiles: number, lit: number, cursor: number): void {
  const ring = ringOf(tiles);
  for (let tile = 0; tile < tiles; tile++) {
    if (tile === lit) paintTile(ring, tile, SOLID, hue(tile) + BRIGHT);
    else paintTile(ring, tile, tile === cursor ? CROSS : DOT, hue(tile));
  }
  // In a single colour, a large tile would run into the centre and lose its shape.
  if (lit === NONE && cursor === NONE) matrix.paint(CENTRE, WHITE + DIM);
  matrix.show();
}

/** A star goes round the ring, so that the tiles move in one colour too. */
export function drawRandomColours(tiles: number, star: number): void {
  const ring = ringOf(tiles);
  for (let tile = 0; tile < tiles; tile++) {
    paintTile(ring, tile, tile === star ? STAR : DOT, hue(random(HUES)));
  }
  showIcon(CENTRE, hue(random(HUES)));
}

function drawAllIn(tiles: number, colour: Colour): void {
  const ring = ringOf(tiles);
  for (let tile = 0; tile < tiles; tile++) paintTile(ring, tile, STAR, colour);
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
