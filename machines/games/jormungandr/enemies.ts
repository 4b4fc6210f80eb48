import { BRIGHT, DIM } from '../../../drivers/colours.ts';
import { random } from '../../../drivers/hardware.ts';
import { anyFree, countFree, nthFree } from '../../snake-actor/free-cells.ts';
import { EMPTY, ENEMY, type World } from '../../snake-actor/world.ts';

const MOST_ENEMIES = 5;
const SAFE_STEPS = 2;
/** Only edges, blocks and enemies have a shade. */
const OBSTACLE = DIM | BRIGHT;

function isFair({ cells, head, width }: World, cell: number): boolean {
  const across = Math.abs((cell % width) - (head % width));
  const down = Math.abs(((cell / width) | 0) - ((head / width) | 0));
  return cells[cell] === EMPTY && across + down > SAFE_STEPS;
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

/** Puts out one to five enemies, in bounded time, and returns their cells. */
export function placeEnemies(world: World): number[] {
  const { cells, free } = world;
  const enemies: number[] = [];
  const place = (cell: number): void => {
    cells[cell] = ENEMY;
    enemies.push(cell);
  };
  for (let tries = 1 + random(MOST_ENEMIES); tries--;) {
    const cell = anyFree(free);
    if (isInTheOpen(world, cell) && isFair(world, cell)) place(cell);
  }
  // Only the food and the twelve cells near the head can be unfair, so this search is short.
  for (let left = countFree(free), index = random(left); !enemies.length && left--;) {
    const cell = nthFree(free, index++ % countFree(free));
    if (isFair(world, cell)) place(cell);
  }
  return enemies;
}
