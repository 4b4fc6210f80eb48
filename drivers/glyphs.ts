// The LCD's symbols beyond ASCII. The last two are in its ROM; the adapter uploads the others.

export const HEART = '\x01';
export const ARROW_UP = '\x02';
export const ARROW_DOWN = '\x03';
export const ARROW_RIGHT = '\x7e';
export const ARROW_LEFT = '\x7f';

// Eight rows of five dots, a byte a row.
const HEART_ROWS = '\x00\x0a\x1f\x1f\x0e\x04\x00\x00';
const ARROW_UP_ROWS = '\x04\x0e\x15\x04\x04\x04\x00\x00';
const ARROW_DOWN_ROWS = '\x04\x04\x04\x15\x0e\x04\x00\x00';

/** The uploaded symbols, from code 1 on. */
export const GLYPH_ROWS = HEART_ROWS + ARROW_UP_ROWS + ARROW_DOWN_ROWS;
