import * as colours from '../../drivers/colours.ts';
import { COLOURS, mixColours } from '../../drivers/palette.ts';
import { letterOf } from '../../targets/node/rgb.ts';

const { BRIGHT, DIM, RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, WHITE } = colours;
const HUES = [RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, WHITE];
const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => eighths / 8);
const CELLS = [...Array(COLOURS).keys()];

function light(colour, level) {
  const table = new Uint32Array(COLOURS);
  mixColours(table, level);
  const grb = table[colour];
  return [(grb >> 8) & 255, grb & 255, grb >> 16];
}
const power = (colour, level) => light(colour, level).reduce((sum, channel) => sum + channel);

test('no colour at any level takes a full panel past 322 mA, and the brightest reaches the cap', () => {
  const most = Math.max(...LEVELS.flatMap((level) => CELLS.map((cell) => power(cell, level))));
  expect(most).toBe(64);
  expect((most / 255) * 20 * 64).toBeLessThan(322);
});

test.each(LEVELS)('at level %d each hue keeps its letter, and its shades their order', (level) => {
  for (const shade of [DIM, 0, BRIGHT]) {
    expect(HUES.map((hue) => letterOf(light(hue + shade, level))).join('')).toBe('roygbpw');
  }
  for (const hue of HUES) {
    expect(power(hue + DIM, level)).toBeLessThan(power(hue, level));
    expect(power(hue, level)).toBeLessThan(power(hue + BRIGHT, level));
  }
});

test('each step of the setting brightens a plain colour', () => {
  expect(LEVELS.map((level) => power(RED, level))).toEqual([8, 12, 16, 20, 24, 28, 32, 36, 40]);
});

test('even colours are dark, as on the single-colour matrix', () => {
  expect(CELLS.filter((cell) => cell % 2 === 0 && power(cell, 1))).toEqual([]);
});
