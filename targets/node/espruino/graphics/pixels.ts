// Where a Graphics keeps its pixels: packed in a buffer, or with the program's own functions.
import { bufferOf } from '../buffer.ts';

export interface Size {
  width: number;
  height: number;
  bpp: number;
}

/** Both corners are inside. */
export interface Box {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

export interface Pixels {
  /** Absent where pixels cannot be read back. */
  get?(x: number, y: number): number;
  set(x: number, y: number, colour: number): void;
  fill(box: Box, colour: number): void;
}

export interface Packing {
  /** The first pixel is in a byte's high bits, and a colour's high byte comes first. */
  msb: boolean;
  zigzag: boolean;
  /** Each byte is a column of eight pixels. */
  verticalBytes: boolean;
}

export type Bytes = ArrayBufferLike | ArrayBufferView;

export const maskOf = (bpp: number): number => 2 ** bpp - 1;

export const viewOf = (bytes: Bytes): Uint8Array =>
  ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);

export const createBuffer = ({ width, height, bpp }: Size): ArrayBuffer =>
  bufferOf(Math.ceil((width * height * bpp) / 8));

export function eachPixel({ x1, y1, x2, y2 }: Box, visit: (x: number, y: number) => void): void {
  for (let y = y1; y <= y2; y++) for (let x = x1; x <= x2; x++) visit(x, y);
}

export class BufferPixels implements Pixels {
  #buffer?: Bytes;
  #view: Uint8Array = new Uint8Array();

  constructor(
    private readonly owner: { buffer?: Bytes },
    private readonly size: Size,
    private readonly packing: Packing,
  ) {}

  get(x: number, y: number): number {
    const { bpp } = this.size;
    const [bytes, bit] = [this.#bytes(), this.#firstBit(x, y)];
    if (bpp < 8) return (bytes[bit >> 3] >> this.#shift(bit)) & maskOf(bpp);
    let colour = 0;
    for (let at = 0; at < bpp; at += 8) colour |= bytes[(bit + at) >> 3] << this.#byteShift(at);
    return colour;
  }

  set(x: number, y: number, colour: number): void {
    const { bpp } = this.size;
    const bytes = this.#bytes();
    const bit = this.#firstBit(x, y);
    if (bpp < 8) {
      const shift = this.#shift(bit);
      const mask = ((1 << bpp) - 1) << shift;
      bytes[bit >> 3] = (bytes[bit >> 3] & ~mask) | ((colour << shift) & mask);
    } else {
      for (let at = 0; at < bpp; at += 8) bytes[(bit + at) >> 3] = colour >> this.#byteShift(at);
    }
  }

  fill(box: Box, colour: number): void {
    eachPixel(box, (x, y) => this.set(x, y, colour));
  }

  /** A program may swap the buffer for another. */
  #bytes(): Uint8Array {
    const { buffer } = this.owner;
    if (buffer !== this.#buffer) {
      this.#buffer = buffer;
      this.#view = buffer ? viewOf(buffer) : new Uint8Array();
    }
    return this.#view;
  }

  #firstBit(x: number, y: number): number {
    const { width, bpp } = this.size;
    const column = this.packing.zigzag && y & 1 ? width - 1 - x : x;
    return this.packing.verticalBytes
      ? ((y >> 3) * width + column) * 8 + (y & 7)
      : (y * width + column) * bpp;
  }

  #shift(bit: number): number {
    return this.packing.msb ? 8 - this.size.bpp - (bit & 7) : bit & 7;
  }

  #byteShift(at: number): number {
    return this.packing.msb ? this.size.bpp - 8 - at : at;
  }
}

export interface Callbacks {
  setPixel: (x: number, y: number, colour: number) => void;
  fillRect?: (x1: number, y1: number, x2: number, y2: number, colour: number) => void;
}

export function callbackPixels(
  owner: object,
  { bpp }: Size,
  { setPixel, fillRect }: Callbacks,
): Pixels {
  return {
    set: (x, y, colour) => setPixel.call(owner, x, y, colour),
    fill(box, colour) {
      if (fillRect) fillRect.call(owner, box.x1, box.y1, box.x2, box.y2, colour);
      else eachPixel(box, (x, y) => setPixel.call(owner, x, y, colour & maskOf(bpp)));
    },
  };
}
