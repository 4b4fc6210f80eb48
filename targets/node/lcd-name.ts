// Users' text, as the LCD can show it.
import { transliterate } from 'transliteration';
import { BEYOND_LCD_ASCII } from './lcd-text.ts';

const LONGEST_NAME = 14;

function spell(char: string): string {
  const spelling = /\p{Cc}/u.test(char) ? '?' : transliterate(char, { unknown: '?' });
  // Accents, joiners and silent letters have no spelling, and need no mark.
  if (!spelling) return /[\p{L}\p{M}\p{Cf}]/u.test(char) ? '' : '?';
  return spelling.replace(BEYOND_LCD_ASCII, '?');
}

/** Transliterates what the LCD lacks, and marks the rest with `?`. */
export const toLcdText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\s/g, ' ')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(BEYOND_LCD_ASCII, spell)
    .replace(/ +/g, ' ')
    .trim();

/** Far more than a name needs, and little enough to transliterate at once. */
const LOOKED_AT = 200;

/** The first of `names` that leaves something to read. */
export const lcdName = (...names: string[]): string =>
  names
    .map((name) => toLcdText(name.slice(0, LOOKED_AT)).slice(0, LONGEST_NAME).trimEnd())
    .find((name) => /[^? ]/.test(name)) ?? 'Level';
