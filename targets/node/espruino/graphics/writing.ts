// The methods of a Graphics that choose a font and draw text.
import { asBytes, fromBytes } from '../../../../tools/compiler/espruino/bytes.ts';
import { Drawing, LACK, SURFACE } from './drawing.ts';
import { BITMAP_FONT, FONT_6X8, customFont, VECTOR_FONT, type Font, type Scale } from './fonts.ts';
import { clamp } from './surface.ts';
import { Lettering } from './text.ts';

/** A symbol, as those of `Drawing` are. */
export const USE_FONT = Symbol('use font');

const LARGEST_SIZE = 4095;
const LARGEST_STRETCH = 63;
const NOT_FONTS = ['', 'Bitmap', 'Align', 'PBF', 'Custom'];

/** From a number, or from the end of a name such as "4x6:2" or "4x6:1x3". */
function parseSize(size: unknown): number | Scale {
  const [x, y] = typeof size === 'string' ? size.split('x') : [size];
  if (y === undefined) return clamp(Number(x) | 0, 1, LARGEST_SIZE);
  const stretch = (text: unknown): number => clamp(Number(text) | 0, 0, LARGEST_STRETCH);
  return { x: stretch(x), y: stretch(y) };
}

let letters: string[] | undefined;

/** Text in a built-in font is given back and not drawn, since a board's letters are not ours. */
export function lettersInstead(work: () => void): string[] {
  try {
    const taken: string[] = (letters = []);
    work();
    return taken;
  } finally {
    letters = undefined;
  }
}

export class Writing extends Drawing {
  #lettering = new Lettering();

  override reset(): this {
    this.#lettering = new Lettering();
    return super.reset();
  }

  setFontBitmap(): this {
    return this[USE_FONT](BITMAP_FONT);
  }

  [USE_FONT](font: Font): this {
    this.#lettering.use(font, 1);
    return this;
  }

  setFontVector(size: number): this {
    this.#lettering.use(VECTOR_FONT, parseSize(Number(size)));
    return this;
  }

  /** Above its low byte, the height may hold a scale and then the bits in a pixel. */
  setFontCustom(bitmap: string, first: number, widths: string | number, height: number): this {
    if (typeof bitmap !== 'string') throw new Error("A font's bitmap is a string.");
    if (first < 0 || first > 255) throw new Error("A font's first character is from 0 to 255.");
    if (typeof widths !== 'string' && !Number.isInteger(widths)) {
      throw new Error("A font's width is a whole number, or a string with a byte for each letter.");
    }
    if (height >> 16 > 1) this[LACK]('A font with more than one bit a pixel');
    const font = customFont(bitmap, first | 0, widths, height & 0xff);
    this.#lettering.use(font, parseSize((height >> 8) & 0xff));
    return this;
  }

  setFont(id: string, size?: number): this | undefined {
    if (typeof id !== 'string') return undefined;
    const [name, named] = id.replace(/^Vector(?=[^:]+$)/, 'Vector:').split(':');
    const font = name.startsWith('Vector') ? VECTOR_FONT : this.#fontNamed(name);
    this.#lettering.use(font, parseSize(named ?? size));
    return this;
  }

  getFont(): string {
    return this.#lettering.font.name + this.#lettering.sizeName;
  }

  getFonts(): string[] {
    const added = [this, Object.getPrototypeOf(this) as object]
      .flatMap((holder) => Object.keys(holder))
      .flatMap((key) => /^setFont(.*)/.exec(key)?.[1] ?? [])
      .filter((name) => !NOT_FONTS.includes(name));
    return [BITMAP_FONT.name, ...added, VECTOR_FONT.name];
  }

  setFontAlign(x: number, y: number, quarterTurns = 0): this {
    this.#lettering.align = [clamp(x | 0, -1, 1), clamp(y | 0, -1, 1)];
    this.#lettering.quarterTurns = clamp(quarterTurns | 0, 0, 3);
    return this;
  }

  getFontHeight(): number {
    return this.#lettering.lineHeight;
  }

  stringWidth(value: unknown): number {
    return this.#lettering.measure(this.#text(value)).width;
  }

  stringMetrics(value: unknown): object {
    const text = this.#text(value);
    const isMissing = (letter: string): boolean =>
      letter !== '\n' && !this.#lettering.widthOf(letter);
    const unrenderableChars = [...text].some(isMissing);
    return {
      ...this.#lettering.measure(text),
      unrenderableChars,
      imageCount: 0,
      maxImageHeight: 0,
    };
  }

  wrapString(value: unknown, width: number): string[] | undefined {
    if (value === undefined) return [];
    if ((width | 0) <= 0) return undefined;
    return this.#lettering.wrap(this.#text(value), width | 0).map(fromBytes);
  }

  drawString(value: unknown, x = 0, y = 0, isSolid = false): this {
    if (letters && [BITMAP_FONT, FONT_6X8, VECTOR_FONT].includes(this.#lettering.font))
      letters.push(`${x | 0},${y | 0}: ${String(value)}`);
    else this.#lettering.draw(this[SURFACE], this.#text(value), x | 0, y | 0, isSolid);
    return this;
  }

  #text(value: unknown): string {
    const text = asBytes(String(value));
    if (text.includes('\0')) this[LACK]('An image inside a string');
    return text;
  }

  /** A font module adds a method that is named after its font. */
  #fontNamed(name: string): Font {
    if (!name || name === BITMAP_FONT.name) return BITMAP_FONT;
    const choose: unknown = Reflect.get(this, `setFont${name}`);
    if (typeof choose !== 'function') {
      throw new Error(
        `Unknown font ${JSON.stringify(name)}. The board has 4x6 and Vector, and modules add others.`,
      );
    }
    choose.call(this);
    return this.#lettering.font;
  }
}
