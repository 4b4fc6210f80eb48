// The three kinds of font. Their measures are the firmware's, but the built-in letters are ours.
import { CELL, GLYPHS, LARGE_GLYPHS } from './glyphs.ts';
import { eachPixel } from './pixels.ts';

/** Fills a rectangle of a character's cell with the colour, or else with the background. */
export type Brush = (x: number, y: number, width: number, height: number, isInk: boolean) => void;

export interface Scale {
  x: number;
  y: number;
}

export interface Font {
  name: string;
  /** At a scale of 1. */
  height: number;
  widthOf(code: number, scale: Scale): number;
  draw(code: number, scale: Scale, brush: Brush): void;
}

const LAST_IN_BITMAP = 128;

export const BITMAP_FONT: Font = {
  name: '4x6',
  height: CELL.height,
  widthOf: (_, scale) => CELL.width * scale.x,
  draw(code, { x: wide, y: high }, brush) {
    const rows = code <= LAST_IN_BITMAP ? GLYPHS.get(String.fromCharCode(code)) : undefined;
    // The board clears less than a whole cell for a blank.
    if (!rows) return brush(0, 0, 2 * wide + 1, 5 * high + 1, false);
    eachPixel({ x1: 0, y1: 0, x2: CELL.width - 1, y2: CELL.height - 1 }, (x, y) =>
      brush(x * wide, y * high, wide, high, rows[y][x] === '#'),
    );
  },
};

/** What stringWidth gives on the board at size 16, as a hex digit for each character from "!". */
const VECTOR_WIDTHS =
  '47e9bc477aa574baaaaaaaaaa45aaaaecbcbaacb6bbadbdadbacbcecca7b7aa6999997994694e999' +
  '99979aeab9848c2c2222222222222222222222222222222249aac428e29a2ea6a2269245229cccac' +
  'cccccecaaaa6688cbdddddadbbbbcaa999999e9999955889999999a99999b9b';
const FIRST_VECTOR = 33;
/** These two are in sixteenths of the size, as the widths are. */
const VECTOR_GAP = 2;
const VECTOR_ROWS = [1, 3.4, 5.8, 8.2, 10.6, 13, 16];

const sixteenthsOf = (code: number): number => parseInt(VECTOR_WIDTHS[code - FIRST_VECTOR], 16);

/** A letter stands in for its accented forms, and a box for any other that we have not drawn. */
const likenessOf = (code: number): readonly string[] =>
  LARGE_GLYPHS.get(String.fromCharCode(code).normalize('NFD')[0]) ?? GLYPHS.get('\x7f')!;

/** Our small letters, in the cells of the font that some boards add. */
export const FONT_6X8: Font = {
  name: '6x8',
  height: 8,
  widthOf: (_, scale) => 6 * scale.x,
  draw(code, { x: wide, y: high }, brush) {
    const rows = code < FIRST_VECTOR ? [] : likenessOf(code);
    eachPixel({ x1: 0, y1: 0, x2: 5, y2: 7 }, (x, y) =>
      brush(x * wide, y * high, wide, high, rows[y - 1]?.[x] === '#'),
    );
  },
};

/** Our small letters, stretched to the room that the board's take. */
export const VECTOR_FONT: Font = {
  name: 'Vector',
  height: 1,
  widthOf: (code, { x }) => (code < FIRST_VECTOR ? x >> 1 : (sixteenthsOf(code) * x + 7) >> 4),
  draw(code, scale, brush) {
    brush(0, 0, this.widthOf(code, scale), scale.y, false);
    if (code < FIRST_VECTOR) return;
    const rows = likenessOf(code);
    const used = [0, 1, 2, 3, 4].filter((x) => rows.some((row) => row[x] === '#'));
    const columns = used[used.length - 1] - used[0] + 1;
    const step = ((sixteenthsOf(code) - VECTOR_GAP) * scale.x) / 16 / columns;
    const leftOf = (x: number): number => Math.round(x * step);
    const topOf = (y: number): number => Math.round((VECTOR_ROWS[y] * scale.y) / 16);
    eachPixel({ x1: 0, y1: 0, x2: columns - 1, y2: CELL.height - 1 }, (x, y) => {
      if (rows[y][used[0] + x] !== '#') return;
      brush(leftOf(x), topOf(y), leftOf(x + 1) - leftOf(x), topOf(y + 1) - topOf(y), true);
    });
  },
};

/** A program's own font: one bit a pixel, column by column, with one width or a byte for each. */
export function customFont(
  bitmap: string,
  first: number,
  widths: string | number,
  height: number,
): Font {
  const columnsOf = (code: number): number =>
    typeof widths === 'string' ? widths.charCodeAt(code - first) || 0 : widths;
  return {
    name: 'Custom',
    height,
    widthOf: (code, scale) => columnsOf(code) * scale.x,
    draw(code, { x: wide, y: high }, brush) {
      if (code < first) return;
      let bit = 0;
      for (let before = first; before < code; before++) bit += columnsOf(before) * height;
      for (let x = 0; x < columnsOf(code); x++) {
        for (let y = 0; y < height; y++, bit++) {
          const isInk = (bitmap.charCodeAt(bit >> 3) & (0x80 >> (bit & 7))) !== 0;
          brush(x * wide, y * high, wide, high, isInk);
        }
      }
    },
  };
}
