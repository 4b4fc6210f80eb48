// The LCD's 5×8 font. A glyph is its rows from the top, each a byte in hex with a bit for each dot.
import { GLYPH_ROWS } from '../../drivers/glyphs.ts';

export const GLYPH_WIDTH = 5;
export const GLYPH_HEIGHT = 8;

/** Each entry is a character, then its rows. Rows left out are blank. */
const SHEET = `
  !04040404040004 "0a0a0a         #0a0a1f0a1f0a0a $040f140e051e04 %18190204081303 &0c12140815120d
  '040408         (02040808080402 )08040202020408 *0004150e1504   +0004041f0404   ,000000000c0408
  -0000001f       .00000000000c0c /000102040810   00e11131519110e 1040c040404040e 20e11010204081f
  31f02040201110e 402060a121f0202 51f101e0101110e 60608101e11110e 71f010204080808 80e11110e11110e
  90e11110f01020c :000c0c000c0c   ;000c0c000c0408 <02040810080402 =00001f001f     >08040201020408
  ?0e110102040004 @0e11010d15150e A0e1111111f1111 B1e11111e11111e C0e11101010110e D1c12111111121c
  E1f10101e10101f F1f10101e101010 G0e11101711110f H1111111f111111 I0e04040404040e J0702020202120c
  K11121418141211 L1010101010101f M111b1515111111 N11111915131111 O0e11111111110e P1e11111e101010
  Q0e11111115120d R1e11111e141211 S0f10100e01011e T1f040404040404 U1111111111110e V11111111110a04
  W1111111515150a X11110a040a1111 Y1111110a040404 Z1f01020408101f [0e08080808080e ¥110a1f041f0404
  ]0e02020202020e ^040a11         _0000000000001f \`080402        a00000e010f110f b1010161911111e
  c00000e1010110e d01010d1311110f e00000e111f100e f0609081c080808 g00000f11110f010e h10101619111111
  i04000c0404040e j020006020202120c k10101214181412 l0c04040404040e m00001a15151111 n00001619111111
  o00000e1111110e p00001e11111e1010 q00000f11110f0101 r00001619101010 s00000f100e011e
  t08081c08080906 u0000111111130d v00001111110a04 w0000111115150a x0000110a040a11 y00001111110f010e
  z00001f0204081f {02040408040402 |04040404040404 }08040402040408 →0004021f0204   ←0004081f0804
`;

/** The marks that the LCD's adapter uploads, in the order of their codes. */
const UPLOADED = '♥↑↓';
const SOLID = Array<number>(GLYPH_HEIGHT).fill(0x1f);

const glyphs = new Map<string, number[]>([[' ', []]]);
for (const entry of SHEET.trim().split(/\s+/)) {
  const rows = entry.slice(1).match(/../g) ?? [];
  glyphs.set(
    entry[0],
    rows.map((row) => parseInt(row, 16)),
  );
}
[...UPLOADED].forEach((mark, index) => {
  const rows = GLYPH_ROWS.slice(index * GLYPH_HEIGHT, (index + 1) * GLYPH_HEIGHT);
  glyphs.set(
    mark,
    [...rows].map((row) => row.charCodeAt(0)),
  );
});

/** A character that the LCD lacks is a solid block. */
export const hasDot = (character: string, x: number, y: number): boolean =>
  (((glyphs.get(character) ?? SOLID)[y] ?? 0) & (0x10 >> x)) !== 0;
