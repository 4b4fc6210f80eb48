// Text is set in a monospace font, so its size follows from its length and no font is needed here.

export const FONT_SIZE = 13;
/** The widest of the fonts in the style sheet's stack. */
export const CHARACTER_WIDTH = FONT_SIZE * 0.605;
export const LINE_HEIGHT = 16;

export interface Word {
  text: string;
  role: 'name' | 'event' | 'guard' | 'action' | 'actor' | 'keyword' | 'note';
  /** The type of the event that this word stands for. */
  event?: string;
}

export type Line = Word[];

export interface Size {
  width: number;
  height: number;
}

/** In characters, with a space between words. */
const lengthOf = (line: Line): number => [...line.map(({ text }) => text).join(' ')].length;

/** Fills lines of up to `columns` characters. A word is never split. */
export function wrap(words: Word[], columns: number): Line[] {
  const lines: Line[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && lengthOf([...last, word]) <= columns) last.push(word);
    else lines.push([word]);
  }
  return lines;
}

/** Lines after the first hang by `indent` characters. */
export const sizeOf = (lines: Line[], indent = 0): Size => ({
  width: Math.ceil(
    CHARACTER_WIDTH * Math.max(0, ...lines.map((line, i) => lengthOf(line) + (i ? indent : 0))),
  ),
  height: lines.length * LINE_HEIGHT,
});

/** Also drops the control characters, which XML cannot hold at all. */
export const escapeXml = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
