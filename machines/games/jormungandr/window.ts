// The 8×8 window on the world, and the pointer to food that is outside it.
import type { Direction } from '../../../drivers/events.ts';
import { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP } from '../../../drivers/glyphs.ts';
import { clamp } from '../../kit.ts';
import type { World } from '../../snake-actor/world.ts';

/** The head's column for each heading: five cells of warning ahead, three or four to each side. */
const HEAD_COLUMN = [3, 2, 4, 5];
/** After a turn the window swings round this many cells a step, so that the eye can follow. */
const FASTEST_SWING = 2;

function swing(view: number, gap: number, furthest: number): number {
  view += gap > FASTEST_SWING ? FASTEST_SWING : gap < -FASTEST_SWING ? -FASTEST_SWING : gap;
  return view < 0 ? 0 : view > furthest ? furthest : view;
}

/** A closure, since a function that is handed on by name would stay in the Pico's RAM. */
export const createFollow =
  (world: World) =>
  (heading: Direction): void => {
    const { head, width } = world;
    let gap = (head % width) - HEAD_COLUMN[heading] - world.viewX;
    if (gap) world.viewX = swing(world.viewX, gap, width - 8);
    // A row is to a heading what a column is to the heading a quarter turn earlier.
    gap = ((head / width) | 0) - HEAD_COLUMN[(heading + 3) % 4] - world.viewY;
    if (gap) world.viewY = swing(world.viewY, gap, world.height - 8);
  };

export function centreOnHead(world: World): void {
  const { head, width } = world;
  world.viewX = clamp((head % width) - 3, 0, width - 8);
  world.viewY = clamp(((head / width) | 0) - 3, 0, world.height - 8);
}

/** Arrows and the number of steps. The count also shows that the snake is moving over bare ground. */
export function pointerToFood({ food, head, width, viewX, viewY }: World): string {
  const x = food % width;
  const y = (food / width) | 0;
  // Four comparisons in one, as this runs on every beat: only 0 to 7 fit in three bits.
  const isInWindow = ((x - viewX) | (y - viewY)) >> 3 === 0;
  if (isInWindow) return '';
  const across = x - (head % width);
  const down = y - ((head / width) | 0);
  return (
    (across < 0 ? ARROW_LEFT : across ? ARROW_RIGHT : '') +
    (down < 0 ? ARROW_UP : down ? ARROW_DOWN : '') +
    (Math.abs(across) + Math.abs(down))
  );
}
