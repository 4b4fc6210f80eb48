// How a frame describes RGB LEDs. It goes by their light alone, as a player does.
import { LED_CAP } from '../../drivers/palette.ts';

/** Each channel runs from 0 to 255. */
export type Rgb = [red: number, green: number, blue: number];

const NAMED: [letter: string, light: Rgb][] = [
  ['r', [1, 0, 0]],
  ['o', [3, 1, 0]],
  ['y', [1, 1, 0]],
  ['g', [0, 1, 0]],
  ['b', [0, 0, 1]],
  ['p', [1, 0, 1]],
  ['w', [1, 1, 1]],
];

/** Above 1, a panel of such LEDs is too much for a USB port. */
export const shareOfCap = ([red, green, blue]: Rgb): number => (red + green + blue) / LED_CAP;

export const brightnessOf = (leds: Rgb[]): number => Math.max(...leds.map(shareOfCap));

/** The letter of the hue at the smallest angle from this light, or `.` for none. */
export function letterOf([red, green, blue]: Rgb): string {
  let nearest = { letter: '.', likeness: 0 };
  for (const [letter, [r, g, b]] of NAMED) {
    const likeness = (red * r + green * g + blue * b) / Math.hypot(r, g, b);
    if (likeness > nearest.likeness) nearest = { letter, likeness };
  }
  return nearest.letter;
}
