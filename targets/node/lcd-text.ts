import { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP, HEART } from '../../drivers/glyphs.ts';

/** Stands for a code that the console has no use for. */
export const UNSHOWABLE = '\ufffd';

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
  codes.replace(/[^ -[\]-}]/g, (code) => MARKS[code] ?? UNSHOWABLE);
