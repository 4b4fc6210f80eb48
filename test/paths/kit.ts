// The words in which expectations are written.

/** A state that the machine only passes through, or ends in: the player never sees it. */
export const UNSEEN = { unseen: true };

/** The 64 LEDs for rows of `#` and `.` with spaces between them. */
export const picture = (rows, colour) =>
  [...rows.replace(/\s/g, '')].map((led) => (led === '#' ? colour : 0));

/** The 64 LEDs, from the colour at each place. */
export const ledsBy = (colourAt) =>
  Array.from({ length: 64 }, (_, led) => colourAt(led % 8, led >> 3) || 0);

export const spread = (left, right) => left + right.padStart(16 - left.length);

export const choice = (text) => `<${(' '.repeat((14 - text.length) >> 1) + text).padEnd(14)}>`;

export const around = (index, length) => (index + length) % length;

export const beside = (list, item, step) => list[around(list.indexOf(item) + step, list.length)];

/** The same handler for both ways along an axis. It gets −1 for up or left, and otherwise 1. */
export const upAndDown = (move) => ({ up: (it) => move(it, -1), down: (it) => move(it, 1) });
export const leftAndRight = (move) => ({ left: (it) => move(it, -1), right: (it) => move(it, 1) });

/** Fills the LCD's rows with whole words. */
export function linesOf(text) {
  const lines = [];
  for (const word of text.split(' ')) {
    if (lines.length && `${lines.at(-1)} ${word}`.length <= 16)
      lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}
