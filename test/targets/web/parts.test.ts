import { readLcd, UNSHOWABLE } from '../../../targets/node/lcd-text.ts';
import { hasDot } from '../../../targets/web/console/font.ts';
import { LOG_LIMIT, mergeLog } from '../../../targets/web/merge-log.ts';

test('every character of the LCD has a glyph of its own', () => {
  const codes = String.fromCharCode(...Array(128).keys());
  const characters = [...new Set(readLcd(codes) + UNSHOWABLE)];
  const dotsOf = (character) =>
    Array.from({ length: 40 }, (_, dot) => hasDot(character, dot % 5, Math.floor(dot / 5))).join();
  expect(new Set(characters.map(dotsOf)).size).toBe(characters.length);
});

describe('the log', () => {
  const entries = (from, count, event) =>
    Array.from({ length: count }, (_, offset) => ({ index: from + offset, event }));

  test('keeps only the newest entries', () => {
    expect(mergeLog(entries(0, LOG_LIMIT), entries(LOG_LIMIT, 7))).toEqual(entries(7, LOG_LIMIT));
  });

  test('drops the future that a seek has replaced', () => {
    const merged = mergeLog(entries(0, 9, 'old'), entries(2, 1, 'new'));
    expect(merged.map(({ event }) => event)).toEqual(['old', 'old', 'new']);
  });
});
