import { BRIGHT, DIM } from '../../../drivers/colours.ts';
import { random } from '../../../drivers/hardware.ts';
import { anyFree, countFree, nthFree } from '../../snake-actor/free-cells.ts';
import { EMPTY, ENEMY, type World } from '../../snake-actor/world.ts';

const MOST_ENEMIES = 5;
const SAFE_STEPS = 2;
/** Only edges, blocks and enemies have a shade. */
const OBSTACLE = DIM | BRIGHT;

/** Up to two steps, distance as the crow flies picks the same cells as counting the steps. */
function isFair({ cells, head, width }: World, cell: number): boolean {
  const across = (cell % width) - (head % width);
  const down = ((cell / width) | 0) - ((head / width) | 0);
  return cells[cell] === EMPTY && across * across + down * down > SAFE_STEPS * SAFE_STEPS;
}

/** An enemy with nothing next to it can always be walked round, so it never shuts the food in. */
function isInTheOpen({ cells, width }: World, cell: number): boolean {
  const above = cell - width;
  const below = cell + width;
  return !(
    (cells[above - 1] |
      cells[above] |
      cells[above + 1] |
      cells[cell - 1] |
      cells[cell + 1] |
      cells[below - 1] |
      cells[below] |
      cells[below + 1]) &
    OBSTACLE
  );
}

/** Only the food and the twelve cells near the head can be unfair, so this search is short. */
function placeOneAnywhere(world: World): number[] {
  const count = countFree(world.free);
  for (let left = count, index = random(count); left--;) {
    const cell = nthFree(world.free, index++ % count);
    if (isFair(world, cell)) {
      world.cells[cell] = ENEMY;
      return [cell];
    }
  }
  return [];
}

/** Puts out one to five enemies, in bounded time, and returns their cells. */
export function placeEnemies(world: World): number[] {
  'jit';
  const { cells, free } = world;
  const enemies: number[] = [];
  for (let tries = 1 + random(MOST_ENEMIES); tries--;) {
    const cell = anyFree(free);
    if (isInTheOpen(world, cell) && isFair(world, cell)) {
      cells[cell] = ENEMY;
      enemies.push(cell);
    }
  }
  return enemies.length ? enemies : placeOneAnywhere(world);
}
