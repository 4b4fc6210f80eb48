import { maskOf } from './pixels.ts';
import { clamp, type Surface } from './surface.ts';

/** How many bits red, green and blue each have, by the bits in a pixel. */
const CHANNELS: Partial<Record<number, readonly number[]>> = {
  16: [5, 6, 5],
  24: [8, 8, 8],
  32: [8, 8, 8],
};

/** The firmware mistakes the option: it takes "brg" for bgr, and all but that and "rgb" for brg. */
export function channelOrderFor(option = 'rgb'): number[] {
  const order = option === 'rgb' ? option : option === 'brg' ? 'bgr' : 'brg';
  return [...order].map((letter) => 'rgb'.indexOf(letter));
}

function parseHex(text: string): number[] {
  const digits = text.slice(1);
  if (!/^([\da-f]{3}){1,2}$/i.test(digits)) {
    throw new Error(`The colour ${JSON.stringify(text)} is not like "#f80" or "#ff8800".`);
  }
  const size = digits.length / 3;
  return [0, 1, 2].map((at) => parseInt(digits.substr(at * size, size), 16) / maskOf(4 * size));
}

/** From a pixel's own value, from "#rgb" or "#rrggbb", or from three levels between 0 and 1. */
export function toColour(surface: Surface, red: unknown, green?: unknown, blue?: unknown): number {
  const { bpp } = surface.size;
  if (green === undefined && typeof red !== 'string') return Number(red) & maskOf(bpp);
  const levels = typeof red === 'string' ? parseHex(red) : [red, green, blue].map(Number);
  if (!levels.every(Number.isFinite)) return Number(red) & maskOf(bpp);
  const bytes = surface.channelOrder.map((at) => clamp(Math.trunc(levels[at] * 256), 0, 255));
  const channels = CHANNELS[bpp];
  // The Pico has no palettes: with few bits, a colour is all on or all off.
  if (!channels) return bytes[0] + bytes[1] + bytes[2] >= 384 ? -1 : 0;
  const opaque = bpp === 32 ? 0xff : 0;
  return channels.reduce(
    (colour, bits, at) => (colour << bits) | (bytes[at] >> (8 - bits)),
    opaque,
  );
}
