import { stripVTControlCharacters } from 'node:util';
import { BRIGHT, DIM } from '../../../drivers/colours.ts';
import { MockRgbMatrix } from '../../../targets/node/mocks/rgb-matrix.ts';
import { paletteFor } from '../../../targets/node/terminal/palette.ts';
import { drawScene } from '../../../targets/node/terminal/view.ts';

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

describe('on the RGB matrix', () => {
  const drawLit = (light, depth, size = { columns: 80, rows: 24 }) => {
    const frame = { ...FRAME, matrix: ['o.......', ...FRAME.matrix.slice(1)] };
    const rgb = [light, ...Array(63).fill([0, 0, 0])];
    return drawScene({ frame, rgb, confirmingQuit: false }, paletteFor(depth), size).lines.join();
  };

  test.each([
    { columns: 80, rows: 24 },
    { columns: 19, rows: 9 },
  ])('every hue and shade looks different in $columns columns', (size) => {
    const matrix = new MockRgbMatrix();
    const colours = [0, DIM, BRIGHT].flatMap((shade) =>
      [1, 3, 5, 7, 9, 11, 13].map((hue) => hue + shade),
    );
    matrix.view({ width: 8, cells: Uint8Array.from([...colours, 0, 0, 0]) }, 0, 0, 0);
    matrix.show();
    matrix.setBrightness(1 / 8);
    const lights = matrix.rgb().slice(0, colours.length);
    expect(new Set(lights.map((light) => drawLit(light, 24, size))).size).toBe(colours.length);
  });

  test('a terminal without colours shows the hue’s letter', () => {
    expect(stripVTControlCharacters(drawLit([30, 10, 0], 1))).toContain('O · · ·');
  });
});
