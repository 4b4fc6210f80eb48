import { stripVTControlCharacters } from 'node:util';
import { paletteFor } from '../../targets/node/terminal/palette.ts';
import { drawScene } from '../../targets/node/terminal/view.ts';

const FRAME = {
  ms: 0,
  lcd: ['Score 120       ', 'Lives 3  Level 3'],
  matrix: ['##.....#', ...Array(7).fill('........')],
  tone: 1047,
  contrast: 0.75,
  backlight: 0.75,
  brightness: 0.5,
};

const draw = ({ depth = 24, columns = 80, rows = 24, ...changes } = {}) =>
  drawScene({ frame: { ...FRAME, ...changes }, confirmingQuit: false }, paletteFor(depth), {
    columns,
    rows,
  });

test('the matrix is drawn an LED a dot', () => {
  expect(stripVTControlCharacters(draw().lines.join('\n'))).toContain('● ● · · · · · ●');
});

test('any window gets the LCD, the tone and the keys, or else a message, and never too much', () => {
  for (const columns of [1, 18, 19, 30, 42, 50, 64, 80, 200]) {
    for (const rows of [1, 8, 9, 18, 24, 60]) {
      const { lines, fits } = draw({ columns, rows });
      const plain = lines.map(stripVTControlCharacters);
      expect(plain.length).toBeLessThanOrEqual(rows);
      expect(Math.max(...plain.map((line) => line.length))).toBeLessThanOrEqual(columns);
      if (columns >= 19 && rows >= 9) expect(fits).toBe(true);
      for (const part of fits ? ['Lives 3  Level 3', '1047 Hz', 'quit'] : ['P']) {
        expect(plain.join('\n')).toContain(part);
      }
    }
  }
});

test.each(['contrast', 'backlight', 'brightness'])('%s changes the picture', (level) => {
  const looks = (depth) =>
    new Set([1, 2, 3, 4, 5, 6, 7, 8].map((n) => draw({ depth, [level]: n / 8 }).lines.join())).size;
  expect(looks(24)).toBe(8);
  expect(looks(8)).toBeGreaterThanOrEqual(3);
  expect(looks(1)).toBeGreaterThanOrEqual(3);
});
