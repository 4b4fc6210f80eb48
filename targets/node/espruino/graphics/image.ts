// Espruino's images: an object, or bytes that begin with a header. Pixels are packed high bits first.
import { asBytes } from '../../../../tools/compiler/espruino/bytes.ts';
import { eachPixel, viewOf, type Box, type Bytes, type Size } from './pixels.ts';
import { isEmpty, overlapOf, type Point, type Surface } from './surface.ts';

export interface Image extends Size {
  bytes: Uint8Array;
  transparent?: number;
  palette?: ArrayLike<number>;
}

export interface ImageObject extends Partial<Size> {
  buffer?: Bytes | string;
  transparent?: number;
  palette?: Uint16Array;
}

export type ImageSource = ImageObject | Bytes | string;

export interface ImageOptions {
  frame?: number;
  scale?: number;
  /** Radians. With it, the position is the image's centre. */
  rotate?: number;
  filter?: boolean;
}

const HAS_TRANSPARENCY = 0x80;
const HAS_PALETTE = 0x40;
const PALETTE_SIZES = [2, 4, 8, 16, 256];

// A program's arrays may come from another realm, where instanceof would fail.
const isBytes = (value: unknown): value is Bytes =>
  typeof (value as Partial<Bytes> | undefined)?.byteLength === 'number';

function bytesOf(data: unknown): Uint8Array {
  if (isBytes(data)) return viewOf(data);
  if (typeof data !== 'string') {
    throw new Error('An image is a string, an ArrayBuffer, or an object with one as its buffer.');
  }
  // A wide character here comes from String.fromCharCode, which on the board keeps the low byte.
  const bytes = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) bytes[at] = data.charCodeAt(at);
  return bytes;
}

function fromHeader(bytes: Uint8Array): Image {
  const [width, height, flags] = bytes;
  const bpp = flags & ~(HAS_TRANSPARENCY | HAS_PALETTE);
  const transparent = flags & HAS_TRANSPARENCY ? bytes[3] : undefined;
  const start = transparent === undefined ? 3 : 4;
  if (!(flags & HAS_PALETTE)) {
    return { width, height, bpp, transparent, bytes: bytes.subarray(start) };
  }
  if (bpp > 8) throw new Error('An image with a palette has at most 8 bits a pixel.');
  const palette = Array.from(
    { length: 1 << bpp },
    (_, at) => bytes[start + 2 * at] | (bytes[start + 2 * at + 1] << 8),
  );
  const pixels = bytes.subarray(start + 2 * palette.length);
  return { width, height, bpp, transparent, palette, bytes: pixels };
}

function fromObject(source: ImageObject, size: Partial<Size>): Image {
  const { palette } = source;
  if (palette && !(palette.BYTES_PER_ELEMENT === 2 && PALETTE_SIZES.includes(palette.length))) {
    throw new Error("An image's palette is a Uint16Array of 2, 4, 8, 16 or 256 colours.");
  }
  return {
    width: size.width! | 0,
    height: size.height! | 0,
    bpp: Math.max(1, size.bpp! | 0),
    bytes: bytesOf(source.buffer),
    // Espruino asks only whether the key is there, and then reads undefined as 0.
    transparent: 'transparent' in source ? source.transparent! | 0 : undefined,
    palette,
  };
}

/** A Graphics serves as an image too, given its size. */
export function parseImage(source: ImageSource, size?: Size): Image {
  const image =
    source && typeof source === 'object' && !isBytes(source)
      ? fromObject(source, size ?? source)
      : fromHeader(bytesOf(source));
  const { width, height, bpp } = image;
  if (width > 0 && height > 0 && bpp <= 32) return image;
  throw new Error(`An image cannot be ${width}×${height} with ${bpp} bits a pixel.`);
}

export const frameBytesOf = ({ width, height, bpp }: Size): number =>
  Math.ceil((width * height * bpp) / 8);

/** Makes an image of one bit a pixel from lines of text, in which a space or a dot is off. */
export function imageFromText(text: string): ImageObject {
  if (typeof text !== 'string') throw new TypeError('createImage takes a string.');
  const body = asBytes(text).replace(/^\n/, '');
  const lines = body.split('\n');
  const width = Math.max(...lines.map(({ length }) => length));
  // The board counts rows by their ends, so that one unended line is no row at all.
  const height = body.includes('\n') ? lines.length - Number(body.endsWith('\n')) : 0;
  const bytes = new Uint8Array(frameBytesOf({ width, height, bpp: 1 }));
  eachPixel({ x1: 0, y1: 0, x2: width - 1, y2: height - 1 }, (x, y) => {
    const bit = y * width + x;
    if (!' .'.includes(lines[y].charAt(x))) bytes[bit >> 3] |= 0x80 >> (bit & 7);
  });
  return { width, height, buffer: String.fromCharCode(...bytes) };
}

/** Past the end of its data, an image reads as zeros. */
function valueAt({ bytes, bpp }: Image, index: number): number {
  if (bpp === 8) return bytes[index] ?? 0;
  let value = 0;
  for (let bit = index * bpp, end = bit + bpp; bit < end; bit++) {
    value = (value << 1) | ((bytes[bit >> 3] >> (~bit & 7)) & 1);
  }
  return value;
}

/** The board does not cut colours to size on its quick way, as a callback can see. */
function copyPixel(
  surface: Surface,
  image: Image,
  index: number,
  [x, y]: Point,
  isQuick: boolean,
): void {
  const value = valueAt(image, index);
  if (value === image.transparent) return;
  const { palette, bpp } = image;
  let colour = value;
  if (palette) colour = palette[value & (palette.length - 1)];
  // The board holds these two in a palette, whose colours have 16 bits.
  else if (bpp === 1) colour = (value ? surface.colour : surface.background) & 0xffff;
  if (isQuick) surface.pixels.set(x, y, colour);
  else surface.dot(...surface.place(x, y), colour);
}

const isUpright = ({ orientation: { swap, flipX, flipY } }: Surface): boolean =>
  !swap && !flipX && !flipY;

function drawPlain(surface: Surface, image: Image, left: number, top: number): void {
  if (!image.bytes.length) return;
  const wanted = { x1: left, y1: top, x2: left + image.width - 1, y2: top + image.height - 1 };
  let box = overlapOf(wanted, surface.visible());
  if (!surface.orientation.swap) {
    // The board clips to the flipped rectangle, and counts transparent pixels as changed.
    const { x1, y1, x2, y2 } = surface.clip;
    box = overlapOf(wanted, surface.placeBox(x1, y1, x2, y2));
    surface.touch(box);
  }
  if (isEmpty(box)) return;
  const isQuick = isUpright(surface) && box.x1 === wanted.x1 && box.x2 === wanted.x2;
  eachPixel(box, (x, y) =>
    copyPixel(surface, image, (y - top) * image.width + x - left, [x, y], isQuick),
  );
}

/** The Pico's sine falls just short near its peaks, which moves the edges of a scaled image. */
function sineOf(angle: number): number {
  const exact = Math.sin(angle);
  return exact - 4.8333e-5 * (Math.asin(exact) / (Math.PI / 2)) ** 15;
}

const cosineOf = (angle: number): number => sineOf(angle + Math.PI / 2);

/** Steps through the image in 256ths of a pixel, taking the nearest one. */
function drawTurned(surface: Surface, image: Image, at: Box, scale: number, angle: number): void {
  const [width, height] = [at.x2 - at.x1, at.y2 - at.y1];
  const cos = Math.trunc((cosineOf(angle) / scale) * 256);
  const sin = Math.trunc((sineOf(angle) / scale) * 256);
  const [x1, y1] = [Math.floor(at.x1), Math.floor(at.y1)];
  const box = overlapOf({ x1, y1, x2: x1 + width - 1, y2: y1 + height - 1 }, surface.clip);
  const [dx, dy] = [box.x1 - at.x1, box.y1 - at.y1];
  const startU = image.width * 128 - Math.trunc((1 + cos * width + sin * height) / 2);
  const startV = image.height * 128 - Math.trunc((1 + cos * height - sin * width) / 2);
  const firstU = startU + Math.floor(cos * dx + sin * dy);
  const firstV = startV + Math.floor(cos * dy - sin * dx);
  surface.touch(box);
  eachPixel(box, (x, y) => {
    const u = (firstU + cos * (x - box.x1) + sin * (y - box.y1)) >> 8;
    const v = (firstV + cos * (y - box.y1) - sin * (x - box.x1)) >> 8;
    if (u >= 0 && u < image.width && v >= 0 && v < image.height) {
      copyPixel(surface, image, v * image.width + u, [x, y], isUpright(surface));
    }
  });
}

export function drawImage(
  surface: Surface,
  frames: Image,
  x: number,
  y: number,
  { frame = 0, scale: wantedScale = 1, rotate }: ImageOptions,
): void {
  const skipped = Math.max(0, frame | 0) * frameBytesOf(frames);
  const image = skipped ? { ...frames, bytes: frames.bytes.subarray(skipped) } : frames;
  const scale = wantedScale > 0 && wantedScale < Infinity ? wantedScale : 1;
  const isCentred = Number.isFinite(rotate);
  if (scale === 1 && !isCentred) return drawPlain(surface, image, x, y);
  const angle = isCentred ? rotate! : 0;
  const [cos, sin] = [Math.abs(cosineOf(angle)), Math.abs(sineOf(angle))];
  const width = Math.round(scale * (image.width * cos + image.height * sin));
  const height = Math.round(scale * (image.width * sin + image.height * cos));
  const [x1, y1] = isCentred ? [x - width / 2, y - height / 2] : [x, y];
  drawTurned(surface, image, { x1, y1, x2: x1 + width, y2: y1 + height }, scale, angle);
}
