// The part of Espruino's Graphics that the adapters use, as the Pico's firmware does it:
// pixels are packed high bits first, and a colour is cut to the bits that a pixel has.
import { BoardFault } from '../fault.ts';

interface Image {
  width: number;
  height: number;
  bpp: number;
  bytes: Uint8Array;
  transparent?: number;
}

type ImageSource = EspruinoImage | Graphics | string;

const HAS_TRANSPARENCY = 0x80;

/** Espruino gives images of 2 to 4 bits a palette that differs from board to board. */
function checkDepth(bpp: number, depths: number[]): void {
  if (depths.includes(bpp)) return;
  throw new BoardFault(
    'Graphics',
    `${bpp} bits a pixel are not modelled. Use ${depths.join(' or ')}, or extend the model.`,
  );
}

function parseImage(source: ImageSource): Image {
  if (typeof source === 'string') {
    const bytes = Buffer.from(source, 'latin1');
    const [width, height, depth, transparent] = bytes;
    return depth & HAS_TRANSPARENCY
      ? { width, height, bpp: depth ^ HAS_TRANSPARENCY, transparent, bytes: bytes.subarray(4) }
      : { width, height, bpp: depth, bytes: bytes.subarray(3) };
  }
  const { width, height, bpp = 1, buffer } = source;
  const bytes = typeof buffer === 'string' ? Buffer.from(buffer, 'latin1') : new Uint8Array(buffer);
  if (source instanceof Graphics) return { width, height, bpp, bytes };
  // Espruino asks only whether the key is there, and then reads undefined as 0.
  const transparent = 'transparent' in source ? (source.transparent ?? 0) : undefined;
  return { width, height, bpp, bytes, transparent };
}

export class Graphics {
  readonly buffer: ArrayBuffer;
  readonly #bytes: Uint8Array;
  readonly #mask: number;
  #colour: number;
  #background = 0;
  #swapXY = false;
  #invertX = false;
  #invertY = false;

  static createArrayBuffer(
    width: number,
    height: number,
    bpp: number,
    options?: { msb?: boolean; zigzag?: boolean },
  ): Graphics {
    checkDepth(bpp, [1, 8]);
    if (!options?.msb) throw new BoardFault('Graphics', 'only { msb: true } is modelled. Pass it.');
    return new Graphics(width, height, bpp, options.zigzag ?? false);
  }

  private constructor(
    readonly width: number,
    readonly height: number,
    readonly bpp: number,
    private readonly zigzag: boolean,
  ) {
    this.buffer = new ArrayBuffer(Math.ceil((width * height * bpp) / 8));
    this.#bytes = new Uint8Array(this.buffer);
    this.#colour = this.#mask = (1 << bpp) - 1;
  }

  setColor(colour: number): this {
    this.#colour = colour & this.#mask;
    return this;
  }

  setBgColor(colour: number): this {
    this.#background = colour & this.#mask;
    return this;
  }

  setRotation(quarterTurns: number, mirrored = false): this {
    this.#swapXY = quarterTurns === 1 || quarterTurns === 3;
    this.#invertX = (quarterTurns === 1 || quarterTurns === 2) !== (mirrored && !this.#swapXY);
    this.#invertY = (quarterTurns === 2 || quarterTurns === 3) !== (mirrored && this.#swapXY);
    return this;
  }

  clear(): this {
    this.#bytes.fill(this.bpp === 1 ? -this.#background : this.#background);
    return this;
  }

  setPixel(x: number, y: number, colour: number): this {
    const [width, height] = this.#swapXY ? [this.height, this.width] : [this.width, this.height];
    [x, y] = [x | 0, y | 0];
    if (x >= 0 && x < width && y >= 0 && y < height) this.#put(x, y, colour & this.#mask);
    return this;
  }

  drawImage(source: ImageSource, left = 0, top = 0): this {
    const { width, height, bpp, bytes, transparent } = parseImage(source);
    checkDepth(bpp, [1, 8]);
    if (!(width > 0 && height > 0)) {
      throw new BoardFault('Graphics', `an image is ${width}×${height}. Give it a size.`);
    }
    const columns = Math.min(width, (this.#swapXY ? this.height : this.width) - left);
    const rows = Math.min(height, (this.#swapXY ? this.width : this.height) - top);
    for (let y = Math.max(0, -top); y < rows; y++) {
      for (let x = Math.max(0, -left); x < columns; x++) {
        const at = y * width + x;
        // Past the end of its data, an image reads as zeros.
        const value = bpp === 1 ? (bytes[at >> 3] >> (~at & 7)) & 1 : (bytes[at] ?? 0);
        if (value === transparent) continue;
        const colour = bpp === 1 ? (value ? this.#colour : this.#background) : value;
        this.#put(left + x, top + y, colour & this.#mask);
      }
    }
    return this;
  }

  #put(x: number, y: number, colour: number): void {
    let column = this.#swapXY ? y : x;
    let row = this.#swapXY ? x : y;
    if (this.#invertX) column = this.width - 1 - column;
    if (this.#invertY) row = this.height - 1 - row;
    if (this.zigzag && row % 2) column = this.width - 1 - column;
    const at = row * this.width + column;
    if (this.bpp === 8) this.#bytes[at] = colour;
    else if (colour) this.#bytes[at >> 3] |= 0x80 >> (at & 7);
    else this.#bytes[at >> 3] &= ~(0x80 >> (at & 7));
  }
}
