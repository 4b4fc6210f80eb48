// The app's icon: a snake on its way to the food.
import { pngOf } from './png.ts';

const CELLS = [
  '........',
  '.ggw..r.',
  '.g......',
  '.gggggg.',
  '......g.',
  '......g.',
  '..ggggg.',
  '........',
];
const CELL = 6;
const SIDE = CELLS.length * CELL;

/** In the order of the watch's eight colours, and then the four that the icon uses, in 16 bits. */
const LETTERS = '.rgybpcw';
const PALETTE = { '.': 0x0000, r: 0xf800, g: 0x07e0, w: 0xffff };
const BITS = 2;
const HAS_PALETTE = 0x40;

const letters = Array.from({ length: SIDE * SIDE }, (_, at) => {
  const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
  const isGap = x % CELL === 0 || y % CELL === 0;
  return isGap ? '.' : CELLS[Math.floor(y / CELL)][Math.floor(x / CELL)];
});

/** For the App Loader's list. */
export const iconPng = (): Buffer =>
  pngOf(
    Uint8Array.from(letters, (letter) => LETTERS.indexOf(letter)),
    SIDE,
  );

/** For the watch's launcher: an expression that gives an Espruino image. */
export function iconCode(): string {
  const indices = letters.map((letter) => Object.keys(PALETTE).indexOf(letter));
  const bytes = [SIDE, SIDE, BITS | HAS_PALETTE];
  for (const colour of Object.values(PALETTE)) bytes.push(colour & 0xff, colour >> 8);
  for (let at = 0; at < indices.length; at += 8 / BITS)
    bytes.push(indices.slice(at, at + 8 / BITS).reduce((byte, index) => (byte << BITS) | index));
  return `atob("${Buffer.from(bytes).toString('base64')}")\n`;
}
