import { BRIGHT, GREEN, RED } from '../../../drivers/colours.ts';
import { HEART } from '../../../drivers/glyphs.ts';
import { MockLcd } from '../../../targets/node/mocks/lcd.ts';
import { MockMatrix } from '../../../targets/node/mocks/matrix.ts';

test('the LCD pads short text and cuts what runs past the edge', () => {
  const lcd = new MockLcd();
  lcd.show('a row that is far too long', 'short');
  lcd.print(1, 14, `${HEART}345`);
  expect(lcd.read()).toEqual(['a row that is fa', 'short         ♥3']);
});

test('the matrix changes only on show, which wipes the canvas', () => {
  const matrix = new MockMatrix();
  matrix.paint('\xc0', RED);
  matrix.paint('\x41', GREEN + BRIGHT);
  expect(matrix.read()[0]).toBe('........');
  matrix.show();
  expect([...matrix.leds.subarray(0, 3)]).toEqual([RED, GREEN + BRIGHT, 0]);
  expect(matrix.read()[0]).toBe('##.....#');
  matrix.show();
  expect(matrix.read()[0]).toBe('........');
});

test('a view clips, skips hidden cells and drops the top two bits', () => {
  const matrix = new MockMatrix();
  const cells = Uint8Array.of(RED, GREEN, GREEN + 0xc0, 2, RED, 0x40);
  matrix.view({ width: 3, cells }, -2, -1, GREEN);
  matrix.show();
  expect(matrix.read().slice(0, 4)).toEqual(['........', '..#.#...', '...#....', '........']);
  expect(matrix.leds[12]).toBe(GREEN);
});
