import { readLcd, UNSHOWABLE } from '../../../targets/node/lcd-text.ts';
import { hasDot } from '../../../targets/web/console/font.ts';
import { accepts } from '../../../targets/web/accepts.ts';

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
