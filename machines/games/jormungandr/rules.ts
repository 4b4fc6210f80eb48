import type { Life } from '../../snake-actor/snake.ts';
import { firstMove, type PackedLevel } from './level.ts';
import { createRestock } from './restock.ts';
import { buildTerrain } from './terrain.ts';
import { centreOnHead, createFollow, pointerToFood } from './window.ts';

export function newLife(level: PackedLevel, period: number, pulses = false): Life {
  const terrain = buildTerrain(level);
  const { world, facing } = terrain;
  const direction = firstMove(level);
  const restock = createRestock(terrain);
  const follow = createFollow(world);

  if (!world.food) restock();
  centreOnHead(world);
  follow(direction);
  // A first move to the side is a queued turn, so that the player cannot turn into the neck instead.
  const turns = direction === facing ? [] : [direction];
  const hint = (): string => pointerToFood(world);
  return { world, heading: facing, turns, period, restock, follow, hint, pulses };
}
