// The room that a state's text and an arrow's label take.
import type { Phrase, State } from './model.ts';
import { sizeOf, type Size } from './text.ts';

/** Between a box's edge and its text. */
export const INSET = 8;
export const TITLE_HEIGHT = 22;
/** In characters, for the later lines of a row. */
export const HANGING_INDENT = 2;
export const LABEL_INSET = { x: 5, y: 1 };

export function headerSize({ title, rows }: State): Size {
  const sizes = rows.map(({ lines }) => sizeOf(lines, HANGING_INDENT));
  return {
    width: Math.max(sizeOf([title]).width, ...sizes.map(({ width }) => width)) + 2 * INSET,
    height: sizes.reduce((sum, { height }) => sum + height, TITLE_HEIGHT + (rows.length ? 4 : 2)),
  };
}

export function labelSize({ lines }: Phrase): Size {
  const { width, height } = sizeOf(lines);
  return { width: width + 2 * LABEL_INSET.x, height: height + 2 * LABEL_INSET.y };
}
