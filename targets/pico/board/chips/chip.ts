import type { Rgb } from '../../../node/rgb.ts';
import type { Wire, WireClock } from './wire.ts';

/** What a chip's model is plugged into. */
export interface Socket {
  wire: (name: string) => Wire;
  clock: WireClock;
  /** A seeded number below `bound`, for whatever a datasheet leaves undefined. */
  noise: (bound: number) => number;
  /** The Pico was reset in the middle of a byte, and the chip kept its power. */
  midByte: boolean;
}

/** An 8×8 LED module of any kind. */
export interface MatrixChip {
  /** The LED's letter in a frame, by the module's own rows and columns. */
  led(column: number, row: number): string;
  /** The LED's light, if the module has colours. */
  rgb?(column: number, row: number): Rgb;
  /** From 0 to 1. */
  readonly brightness: number;
}

export const garbage = ({ noise }: Socket, length: number): Uint8Array =>
  new Uint8Array(length).map(() => noise(256));

/** The steps in which the console sets a level. */
export const toEighths = (level: number): number => Math.round(level * 8) / 8;
