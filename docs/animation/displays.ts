// The LCD, in units of one dot, and the matrix, in units of one LED.
import { GLYPH_HEIGHT, GLYPH_WIDTH, hasDot } from '../../targets/node/lcd-font.ts';
import { showWhen } from './animate.ts';
import type { Shot } from './record.ts';

const SIDE = 8;
const BLOCK = '█';

const idOf = (character: string): string => `c${character.charCodeAt(0)}`;

function defineGlyph(character: string): string {
  let dots = '';
  for (let y = 0; y < GLYPH_HEIGHT; y++) {
    for (let x = 0; x < GLYPH_WIDTH; x++) {
      if (hasDot(character, x, y)) dots += `M${x} ${y}h.9v.9h-.9z`;
    }
  }
  return `<path id="${idOf(character)}" d="${dots}"/>`;
}

const write = (text: string): string =>
  [...text]
    .map((character, column) =>
      character === ' '
        ? ''
        : `<use href="#${idOf(character)}" x="${column * (GLYPH_WIDTH + 1)}"/>`,
    )
    .join('');

function drawRow(film: Shot[], row: number): string {
  const texts = [...new Set(film.map(({ lcd }) => lcd[row]))];
  return [
    `<g transform="translate(0 ${row * (GLYPH_HEIGHT + 1)})">`,
    `<g opacity=".1">${write(BLOCK.repeat(texts[0].length))}</g>`,
    ...texts.map((text) => showWhen(film, ({ lcd }) => lcd[row] === text, write(text))),
    '</g>',
  ].join('\n');
}

export function drawLcd(film: Shot[]): string {
  const characters = new Set(BLOCK + film.map(({ lcd }) => lcd.join('')).join(''));
  const glyphs = [...characters].map(defineGlyph).join('\n');
  return `<defs>${glyphs}</defs>${drawRow(film, 0)}${drawRow(film, 1)}`;
}

export function drawMatrix(film: Shot[]): string {
  const cells = Array.from({ length: SIDE * SIDE }, (_, index) => ({
    x: index % SIDE,
    y: Math.floor(index / SIDE),
  }));
  // The lit ones come last, so that their glow falls on their neighbours.
  return [
    ...cells.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r=".39" fill="#28272e"/>`),
    ...cells.map(({ x, y }) =>
      showWhen(
        film,
        ({ matrix }) => matrix[y][x] !== '.',
        `<circle cx="${x}" cy="${y}" r=".8" fill="url(#lit)"/>`,
      ),
    ),
  ].join('\n');
}
