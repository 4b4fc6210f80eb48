// What each colour asks of an RGB LED. Both targets use it, so they show the same light.
import { DIM, RED, type Colour } from './colours.ts';

/** Three channels of a byte each, lowest first in the order that a WS2812 reads them. */
type Grb = number;

export const G = 0x000001;
export const R = 0x000100;
export const B = 0x010000;

/** The most that an LED's channels add up to. At 20 mA for 255, 64 such LEDs draw 321 mA. */
export const LED_CAP = 64;

/** How many values a colour can have. */
export const COLOURS = 64;

/** Red, orange, yellow, green, blue, purple, white. Whole parts keep a hue exact at any gain. */
const HUES = [4 * R, 3 * R + G, 2 * R + 2 * G, 4 * G, 4 * B, 2 * R + 2 * B, R + G + B];

/** The gain at full brightness for plain, DIM, BRIGHT and both. Four parts of 16 meet the cap. */
const GAINS = [10, 3, 16, 10];

/**
 * Writes the light of each hue and shade into `table`, and leaves what is no hue as it is.
 * `level` runs from 0 to 1, and even 0 keeps the shades apart.
 */
export function mixColours(table: Record<Colour, Grb>, level: number): void {
  GAINS.forEach((fullGain, shade) => {
    const gain = Math.ceil((fullGain * (level * 4 + 1)) / 5);
    const red = shade * DIM + RED;
    HUES.forEach((parts, hue) => (table[red + hue * 2] = parts * gain));
  });
}
