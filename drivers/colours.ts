/**
 * A hue, alone or plus DIM or BRIGHT. Every hue is odd, because the single-colour matrix
 * lights an LED by the lowest bit.
 */
export type Colour = number;

export const DARK = 0;
export const RED = 1;
export const ORANGE = 3;
export const YELLOW = 5;
export const GREEN = 7;
export const BLUE = 9;
export const PURPLE = 11;
export const WHITE = 13;

export const DIM = 16;
export const BRIGHT = 32;
