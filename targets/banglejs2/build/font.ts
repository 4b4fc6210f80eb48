// The LCD's font, for the watch's screen.
import type { Plugin } from 'rollup';
import { GLYPH_HEIGHT, GLYPH_WIDTH, hasDot } from '../../node/lcd-font.ts';
import { readLcd } from '../../node/lcd-text.ts';
import { BLOCK, DOT } from '../device/layout.ts';

const NAME = 'statecade:font';

/** As Espruino's images hold them: the first in a byte's high bits. */
function packBits(bits: boolean[]): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  bits.forEach((isSet, at) => (bytes[at >> 3] |= isSet ? 0x80 >> (at & 7) : 0));
  return bytes;
}

/** What each code looks like, and its dots row by row. */
export const GLYPHS = Array.from({ length: BLOCK + 1 }, (_, code) => {
  const character = readLcd(String.fromCharCode(code));
  const dots = Array.from({ length: GLYPH_WIDTH * GLYPH_HEIGHT }, (_, at) =>
    hasDot(character, at % GLYPH_WIDTH, Math.floor(at / GLYPH_WIDTH)),
  );
  return { character, dots };
});

/** Espruino could scale an image itself, but on a turned screen it may miss by a pixel. */
function enlarged(dots: boolean[]): boolean[] {
  const width = GLYPH_WIDTH * DOT;
  return Array.from({ length: dots.length * DOT * DOT }, (_, at) => {
    const [x, y] = [at % width, at / width].map((pixels) => Math.floor(pixels / DOT));
    return dots[y * GLYPH_WIDTH + x];
  });
}

export const fontModule = (): Plugin => ({
  name: 'font-module',
  resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
  load(id) {
    if (id !== `\0${NAME}`) return null;
    const font = String.fromCharCode(...packBits(GLYPHS.flatMap(({ dots }) => enlarged(dots))));
    return `export const FONT = ${JSON.stringify(font)};`;
  },
});
