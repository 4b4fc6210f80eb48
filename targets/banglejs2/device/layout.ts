// Where things are on the screen of 176×176, in pixels.

export const COLUMNS = 16;
/** A dot of the LCD's font is this many pixels each way. */
export const DOT = 2;
export const COLUMN_WIDTH = 11;
export const TEXT_TOP = 2;
export const ROW_HEIGHT = 18;
/** The font's last character is a block, which stands for every code from here on. */
export const BLOCK = 128;

export const CELL = 17;
export const FIELD_LEFT = 20;
export const FIELD_TOP = 39;

/**
 * The screen has no shades that can be told apart, so a square's size stands for its shade. These are
 * its margins for plain, DIM, BRIGHT and both.
 */
export const MARGINS = [1, 4, 0, 1];

// Colours have 16 bits. The screen has eight, and mixes others from 2×2 pixels.
export const INK = 0x0000;
export const PAPER = 0xffff;
/** Red, orange, yellow, green, blue, purple, white. Pure blue is too dark to see on black. */
export const HUES = [0xf800, 0xfc00, 0xffe0, 0x07e0, 0x041f, 0xf81f, 0xffff];
