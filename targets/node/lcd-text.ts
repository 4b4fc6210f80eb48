import { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP, HEART } from '../../drivers/glyphs.ts';

/** Stands for a code that the console has no use for. */
export const UNSHOWABLE = '\ufffd';

/** The LCD has ASCII, but with a yen sign for the backslash and an arrow for the tilde. */
export const BEYOND_LCD_ASCII = /[^ -[\]-}]/gu;

const MARKS: Record<string, string> = {
  [HEART]: '♥',
  [ARROW_UP]: '↑',
  [ARROW_DOWN]: '↓',
  [ARROW_RIGHT]: '→',
  [ARROW_LEFT]: '←',
  '\\': '¥',
};

/** What a person sees when the LCD holds these character codes. */
export const readLcd = (codes: string): string =>
  codes.replace(BEYOND_LCD_ASCII, (code) => MARKS[code] ?? UNSHOWABLE);
