import { readLcd, UNSHOWABLE } from '../../../targets/node/lcd-text.ts';
import { hasDot } from '../../../targets/node/lcd-font.ts';
import { accepts } from '../../../targets/web/accepts.ts';
import { hexDump, isText, withEscapes } from '../../../targets/web/machine/bytes.ts';
import { wiringOf } from '../../../targets/web/machine/wiring.ts';

test('every character of the LCD has a glyph of its own', () => {
  const codes = String.fromCharCode(...Array(128).keys());
  const characters = [...new Set(readLcd(codes) + UNSHOWABLE)];
  const dotsOf = (character) =>
    Array.from({ length: 40 }, (_, dot) => hasDot(character, dot % 5, Math.floor(dot / 5))).join();
  expect(new Set(characters.map(dotsOf)).size).toBe(characters.length);
});

test.each([
  ['stick.*', 'stick.up', true],
  ['stick.*', 'stick', true],
  ['stick.*', 'sticky', false],
  ['*', 'anything', true],
  ['stick', 'stick.up', false],
])('a transition for %s takes %s: %s', (descriptor, event, expected) => {
  expect(accepts({ accepts: [descriptor] }, event)).toBe(expected);
});

test('only tabs and ends of lines are left unseen in text', () => {
  expect(withEscapes('a\tb\r\nc\rd\0\x9b\u202e°').join('')).toBe('a\tb\nc\\rd\\x00\\x9b\\u{202e}°');
});

test('a file with a control character is shown as bytes', () => {
  expect(['{"a": "20 °C"}\r\n', 'a\0', '\xff'].map(isText)).toEqual([true, false, false]);
  expect(hexDump('\0bcdefgh\xff').split('\n')).toEqual([
    '0000  00 62 63 64 65 66 67 68 .bcdefgh',
    '0008  ff                      .',
  ]);
});

test.each([
  [{ scl: 'B8', sda: 'B9', address: 0x3c }, 'SCL B8 SDA B9 0x3C'],
  [{ bus: 'SPI1', cs: 'B3', address: 0x76 }, 'SPI1 CS B3'],
  [{ pin: 'B4', to: 'GND' }, 'B4 to GND'],
  [{ module: 'DHT22' }, 'stands in for DHT22'],
])('the wiring %j reads as %s', (entry, text) => {
  expect(wiringOf(entry).replaceAll('\xa0', ' ')).toBe(text);
});
