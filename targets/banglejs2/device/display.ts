// The LCD and the matrix, on the watch's screen. It is slow to draw on, so only changes are drawn.
import { FONT } from 'statecade:font';
import { createGraphics, createMatrix } from '../../../drivers/espruino/canvas.ts';
import type { Lcd, Matrix } from '../../../drivers/hardware.ts';
import { screen } from './bangle.ts';
import {
  BLOCK,
  CELL,
  COLUMN_WIDTH,
  COLUMNS,
  DOT,
  FIELD_LEFT,
  FIELD_TOP,
  HUES,
  INK,
  MARGINS,
  PAPER,
  ROW_HEIGHT,
  TEXT_TOP,
} from './layout.ts';

const LEDS = 64;
const LAST_WORD = LEDS / 4 - 1;
const FIELD = 8 * CELL;
const BLANK_ROW = '                ';

/** The watch has its own setting for brightness, which is left as it is. */
const ignore = (): void => {};

const font = { width: 5 * DOT, height: 8 * DOT, bpp: 1, buffer: FONT };
const rows = [BLANK_ROW, BLANK_ROW];

function drawRow(row: number, text: string, shown: string): void {
  if (text === shown) return;
  screen.setColor(INK).setBgColor(PAPER);
  for (let column = 0; column < COLUMNS; column++) {
    const code = text.charCodeAt(column);
    if (code === shown.charCodeAt(column)) continue;
    screen.drawImage(font, column * COLUMN_WIDTH, TEXT_TOP + row * ROW_HEIGHT, {
      frame: Math.min(code, BLOCK),
    });
  }
}

function setRow(row: number, text: string): void {
  const shown = rows[row];
  drawRow(row, (rows[row] = text.padEnd(COLUMNS).substr(0, COLUMNS)), shown);
}

export const lcd: Lcd = {
  show(top, bottom) {
    setRow(0, top);
    setRow(1, bottom);
  },
  print: (row, column, text) =>
    setRow(row, rows[row].substr(0, column) + text + rows[row].substr(column + text.length)),
  setContrast: ignore,
  setBacklight: ignore,
};

const canvas = createGraphics(8, 8);
const cells = new Uint8Array(canvas.buffer);
const lit = new Uint8Array(LEDS);
// Comparing four cells at once makes a still picture four times quicker.
const cellWords = new Uint32Array(canvas.buffer);
const litWords = new Uint32Array(lit.buffer);

function fillSquare(led: number, margin: number, colour: number): void {
  const x = FIELD_LEFT + (led & 7) * CELL + margin;
  const y = FIELD_TOP + (led >> 3) * CELL + margin;
  const rest = CELL - 1 - 2 * margin;
  screen.setColor(colour).fillRect(x, y, x + rest, y + rest);
}

function drawCell(led: number, colour: number): void {
  const hue = colour & 1 && HUES[(colour >> 1) & 7];
  if (hue) fillSquare(led, MARGINS[(colour >> 4) & 3], hue);
}

function show(): void {
  for (let word = 0; word <= LAST_WORD; word++) {
    // Espruino reads through the code that it skips, so this loop has none.
    while (word < LAST_WORD && cellWords[word] === litWords[word]) word++;
    for (let led = word * 4; led < word * 4 + 4; led++) {
      if (cells[led] === lit[led]) continue;
      if (lit[led]) fillSquare(led, 0, INK);
      drawCell(led, (lit[led] = cells[led]));
    }
  }
  cells.fill(0);
}

export const matrix: Matrix = createMatrix(
  canvas,
  canvas.setPixel.bind(canvas),
  show,
  ignore,
  true,
);

/** Draws everything, whatever another app has left on the screen. */
export function redraw(isPaused: boolean): void {
  screen.reset().setBgColor(PAPER).clear();
  screen
    .setColor(INK)
    .fillRect(FIELD_LEFT - 1, FIELD_TOP - 1, FIELD_LEFT + FIELD, FIELD_TOP + FIELD);
  drawRow(0, isPaused ? '     Paused     ' : rows[0], BLANK_ROW);
  drawRow(1, isPaused ? 'Unlock to go on ' : rows[1], BLANK_ROW);
  for (let led = 0; led < LEDS; led++) drawCell(led, lit[led]);
}
