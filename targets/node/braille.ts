// A picture as text: each Braille character holds two columns of four pixels.
const BLANK = 0x2800;
/** The bit of each pixel in a character, row by row. */
const BITS = [0, 3, 1, 4, 2, 5, 6, 7];

type IsLit = (x: number, y: number) => boolean;

export function toBraille(width: number, height: number, isLit: IsLit): string[] {
  const rows: string[] = [];
  for (let top = 0; top < height; top += 4) {
    let row = '';
    for (let left = 0; left < width; left += 2) {
      let code = BLANK;
      for (let at = 0; at < 8; at++)
        if (isLit(left + (at & 1), top + (at >> 1))) code |= 1 << BITS[at];
      row += String.fromCharCode(code);
    }
    rows.push(row);
  }
  return rows;
}

export const isLitIn = (rows: string[], x: number, y: number): boolean =>
  !!((rows[y >> 2].charCodeAt(x >> 1) >> BITS[((y & 3) << 1) | (x & 1)]) & 1);
