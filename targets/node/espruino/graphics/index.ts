// Espruino's Graphics, as the Pico's firmware has it.
import type { Boot } from '../boot.ts';
import { withLacking } from '../not-simulated.ts';
import { channelOrderFor } from './colour.ts';
import { SURFACE } from './drawing.ts';
import { FONT_6X8 } from './fonts.ts';
import { imageFromText } from './image.ts';
import { BufferPixels, callbackPixels, createBuffer } from './pixels.ts';
import type { Bytes, Callbacks, Size } from './pixels.ts';
import { ShownText, type TextListener } from './shown-text.ts';
import { USE_FONT, Writing } from './writing.ts';

interface BufferOptions {
  msb?: boolean;
  zigzag?: boolean;
  vertical_byte?: boolean;
  interleavex?: boolean;
  color_order?: string;
  buffer?: Bytes;
}

const DEPTHS = [1, 2, 4, 8, 16, 24, 32];
const LONGEST_SIDE = 32_767;

/** The board has these too. */
const NOT_SIMULATED = [
  ...['asBMP', 'asImage', 'asURL', 'blit', 'dump', 'floodFill', 'getVectorFontPolys'],
  ...['quadraticBezier', 'setFontPBF', 'setTheme', 'theme', 'transformVertices'],
];

function checkSize(wide: number, high: number, bits: number): Size {
  const [width, height, bpp] = [wide | 0, high | 0, bits | 0];
  if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
    throw new Error(`A Graphics cannot be ${width}×${height}. Each side is 1 to ${LONGEST_SIDE}.`);
  }
  if (DEPTHS.includes(bpp)) return { width, height, bpp };
  throw new Error(`A Graphics cannot have ${bpp} bits a pixel. Use one of ${DEPTHS.join(', ')}.`);
}

/** A new class for each boot, because programs and font modules add to its prototype. */
export function createGraphics(
  lack: Boot['lack'],
  onText: TextListener = () => {},
  additions: readonly string[] = [],
): object {
  class Graphics extends Writing {
    readonly #shown = new ShownText(this, this[SURFACE], onText);

    override drawString(...given: Parameters<Writing['drawString']>): this {
      this.#shown.write(String(given[0]), () => super.drawString(...given));
      return this;
    }

    static createArrayBuffer(
      width: number,
      height: number,
      bpp: number,
      given?: BufferOptions,
    ): Graphics {
      const size = checkSize(width, height, bpp);
      const options = given ?? {};
      const packing = {
        msb: !('msb' in options) || !!options.msb,
        zigzag: !!options.zigzag,
        verticalBytes: !!options.vertical_byte,
      };
      if (packing.verticalBytes && (size.bpp !== 1 || size.height % 8)) {
        throw new Error('vertical_byte needs 1 bit a pixel, and a height that 8 divides.');
      }
      if (options.interleavex) lack('The interleavex option of Graphics.createArrayBuffer');
      const graphics = new Graphics(size, (owner) => new BufferPixels(owner, size, packing), lack);
      graphics.buffer = options.buffer ?? createBuffer(size);
      graphics[SURFACE].channelOrder = channelOrderFor(options.color_order);
      return graphics;
    }

    static createCallback(
      width: number,
      height: number,
      bpp: number,
      given: Callbacks | Callbacks['setPixel'],
    ): Graphics {
      const size = checkSize(width, height, bpp);
      const callbacks = typeof given === 'function' ? { setPixel: given } : given;
      if (typeof callbacks?.setPixel !== 'function') {
        throw new Error('createCallback takes a function, or an object with setPixel.');
      }
      return new Graphics(size, (owner) => callbackPixels(owner, size, callbacks), lack);
    }

    static createImage = imageFromText;

    /** A board with a display of its own replaces this. */
    static getInstance(): undefined {
      return undefined;
    }
  }
  if (additions.includes('setFont6x8'))
    Object.assign(Graphics.prototype, {
      setFont6x8(this: Graphics): Graphics {
        return this[USE_FONT](FONT_6X8);
      },
    });
  withLacking({ lack }, 'Graphics', Graphics.prototype, [...NOT_SIMULATED, ...additions]);
  return Graphics;
}
