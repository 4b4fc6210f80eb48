// Small things that most screens do.
import type { Colour } from '../drivers/colours.ts';
import { matrix, type Icon } from '../drivers/hardware.ts';

export function showIcon(picture: Icon, colour: Colour): void {
  matrix.paint(picture, colour);
  matrix.show();
}

/** Moves through a list whose end leads back to its start. */
export const cycle = (index: number, step: number, length: number): number =>
  (index + step + length) % length;

export const clamp = (value: number, lowest: number, highest: number): number =>
  value < lowest ? lowest : value > highest ? highest : value;

const CHOICE_WIDTH = 14;

/** A row that says: left and right change this. */
export const asChoice = (text: string): string =>
  '<' + text.padStart((text.length + CHOICE_WIDTH) / 2).padEnd(CHOICE_WIDTH) + '>';
