// The members of `E` that only work things out.
import CRC32 from 'crc-32';
import { bytesOf, codesOf, elementsOf, integerOf, isBuffer, reverseByte, textOf } from './data.ts';
import { bufferOf } from './buffer.ts';
import { clip } from './dialect.ts';
import { shortJson } from './json.ts';

type Elements = Uint8Array | Uint16Array | Uint32Array;
type Mapping = ArrayLike<number> | ((value: number, index: number) => number);

function listOf(data: unknown, owner: string): number[] {
  const elements = elementsOf(data);
  if (!elements) throw new Error(`E.${owner} needs an array.`);
  return elements.map(Number);
}

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function rgbOf(hue: number, saturation: number, brightness: number): number[] {
  const sixths = (hue - Math.floor(hue)) * 6;
  const [sector, part] = [Math.floor(sixths), sixths % 1];
  const [top, low, falling, rising] = [0, 1, part, 1 - part].map((share) =>
    Math.trunc((1 - saturation * share) * (brightness * 255)),
  );
  const wave = [top, falling, low, low, rising, top];
  return [0, 4, 2].map((shift) => wave[(sector + shift) % 6]);
}

function HSBtoRGB(hue: number, saturation: number, brightness: number, format?: unknown): unknown {
  const [red, green, blue] = rgbOf(hue, saturation, brightness);
  const kind = integerOf(format) || 24;
  if (kind === 1) return [red, green, blue];
  if (kind === 16) return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
  if (kind === 24) return (blue << 16) | (green << 8) | red;
  throw new Error("E.HSBtoRGB's format is true, 16 or 24.");
}

/** Takes `bits` at a time, lowest first if it is negative. Stops when either array ends. */
export function mapInPlace(
  source: Elements | ArrayBuffer,
  target: Elements | ArrayBuffer,
  map?: Mapping,
  bits = 0,
): void {
  const [from, to] = [source, target].map((it) => (isBuffer(it) ? new Uint8Array(it) : it));
  const width = from.BYTES_PER_ELEMENT * 8;
  const size = Math.abs(bits) || width;
  const count = Math.min(to.length, Math.floor((from.length * width) / size));
  for (let index = 0, at = 0; index < count; index++) {
    const first = Math.ceil(at / width);
    let value = 0;
    for (let bit = 0; bit < size; bit++, at++) {
      const element = from[Math.floor(at / width)];
      if (bits < 0) value |= ((element >>> (at % width)) & 1) << bit;
      else value = (value << 1) | ((element >>> (width - 1 - (at % width))) & 1);
    }
    to[index] = typeof map === 'function' ? map(value, first) : map ? map[value] : value;
  }
}

const toString = (...data: unknown[]): string => textOf(bytesOf(data));

export const UTILITIES = {
  clip,
  HSBtoRGB,
  mapInPlace,
  reverseByte,
  toString,
  toFlatString: toString,
  toJS: shortJson,
  toUint8Array: (...data: unknown[]): Uint8Array => Uint8Array.from(bytesOf(data)),
  toArrayBuffer: (text: unknown): unknown =>
    typeof text === 'string' ? bufferOf(codesOf(text)) : undefined,
  sum: (data: unknown): number => total(listOf(data, 'sum')),
  variance: (data: unknown, mean: number): number =>
    total(listOf(data, 'variance').map((value) => (value - mean) ** 2)),
  convolve(first: unknown, second: unknown, offset?: unknown): number {
    const [values, others] = [listOf(first, 'convolve'), listOf(second, 'convolve')];
    const other = (at: number): number => others.at((at + integerOf(offset)) % others.length)!;
    return total(values.map((value, at) => value * other(at)));
  },
  CRC32: (data: unknown): unknown =>
    elementsOf(data) && CRC32.buf(Uint8Array.from(listOf(data, 'CRC32'))) >>> 0,
  lookupNoCase(fields: Record<string, unknown>, name: unknown, givesKey?: unknown): unknown {
    const key = Object.keys(fields).find((it) => it.toLowerCase() === String(name).toLowerCase());
    return givesKey || key === undefined ? key : fields[key];
  },
};
