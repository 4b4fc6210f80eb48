import { isLitIn } from '../../../../targets/node/braille.ts';
import { wired } from './support.ts';

const UPRIGHT_AND_ON = [0xa1, 0xc8, 0x8d, 0x14, 0xaf];

function litIn({ pixels }) {
  const lit = [];
  for (let y = 0; y < pixels.length * 4; y++)
    for (let x = 0; x < 128; x++) if (isLitIn(pixels, x, y)) lit.push(`${x},${y}`);
  return lit;
}

function drawn(commands, data, entry = {}) {
  const { circuit } = wired({ screen: { part: 'SSD1306', bus: 'I2C1', ...entry } });
  const chip = circuit.i2c({ bus: 'I2C1' }, 0x3c);
  // A command's bytes may come in separate writes.
  for (const byte of commands) chip.write([0, byte]);
  chip.write([0x40, ...data]);
  return litIn(circuit.read().screen);
}

test.each([
  ['by page', [0xb1, 0x0f, 0x17], ['127,8', '0,9', '1,10']],
  ['horizontally', [0x20, 0, 0x21, 4, 5, 0x22, 1, 2], ['4,8', '5,9', '4,18']],
  ['vertically', [0x20, 1, 0x21, 4, 5, 0x22, 1, 2], ['4,8', '5,10', '4,17']],
  ['from another start line', [0x41], ['1,0', '2,1', '0,63']],
  ['upside down', [0xa0, 0xc0], ['125,61', '126,62', '127,63']],
])('it fills its memory %s', (_, commands, lit) => {
  expect(drawn([...UPRIGHT_AND_ON, ...commands], [1, 2, 4])).toEqual(lit);
});

test('it is dark until both the display and the charge pump are on', () => {
  expect([drawn([0xaf], [255]), drawn([0x8d, 0x14], [255])]).toEqual([[], []]);
});

test('a panel of 32 rows can be inverted', () => {
  const lit = drawn([...UPRIGHT_AND_ON, 0xa8, 31, 0xa7], [1], { height: 32 });
  expect([lit.length, lit[0]]).toEqual([128 * 32 - 1, '1,0']);
});

test('on SPI, a pin tells commands from data', () => {
  const { circuit, drive } = wired({ screen: { part: 'SSD1306', bus: 'SPI2', dc: 'B3' } });
  for (const [level, bytes] of [UPRIGHT_AND_ON, [0x80]].entries()) {
    drive('B3', level);
    for (const byte of bytes) circuit.spi({ bus: 'SPI2' }, byte);
  }
  expect(litIn(circuit.read().screen)).toEqual(['0,7']);
});
