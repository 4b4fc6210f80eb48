import { RIGHT } from '../../../drivers/events.ts';
import type { Life } from '../../snake-actor/snake.ts';
import { cellAt, createWorld, dropFood, grow, hatch } from '../../snake-actor/world.ts';

const SIDE = 8;
export const LIVES = 3;
const MEALS_A_LEVEL = 5;
const TOP_LEVEL = 8;

export const startingLevel = (difficulty: number): number => 1 + 2 * difficulty;

/** Milliseconds a step. */
export const periodAt = (level: number): number =>
  [400, 350, 300, 260, 220, 185, 155, 125][level - 1];

export const earnsLevel = (meals: number, level: number): boolean =>
  meals % MEALS_A_LEVEL === 0 && level < TOP_LEVEL;

/** A snake of three at the left edge, with five steps of room ahead. */
export function newLife(level: number, wraps: boolean): Life {
  const world = createWorld(SIDE, SIDE, 0);
  world.wrapAround = wraps ? SIDE : 0;
  hatch(world, cellAt(world, 0, 4));
  grow(world, RIGHT);
  grow(world, RIGHT);
  dropFood(world);
  return {
    world,
    heading: RIGHT,
    turns: [],
    period: periodAt(level),
    restock: () => dropFood(world),
  };
}
