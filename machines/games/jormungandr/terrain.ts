// Builds the world of a packed level.
import { BLUE, DIM } from '../../../drivers/colours.ts';
import type { Direction } from '../../../drivers/events.ts';
import { random } from '../../../drivers/hardware.ts';
import { take, takeAll } from '../../snake-actor/free-cells.ts';
import { createWorld, ENEMY, grow, hatch, placeFood, type World } from '../../snake-actor/world.ts';
import { wordsOf } from '../../words.ts';
import {
  BLOCK_AT,
  CELL_MASK,
  COLUMNS_WORD,
  ENEMY_AT,
  firstMove,
  FOOD_AT,
  HEADER_WORDS,
  KIND_SHIFT,
  PADDING_WORD,
  ROWS_WORD,
  SEALED,
  SEGMENT,
  SITE,
  TAIL,
  type PackedLevel,
} from './level.ts';

export const BLOCK = BLUE + DIM;
/** After a meal. A level may start with more. */
export const MOST_ENEMIES = 5;

export interface Terrain {
  world: World;
  /** The way that the snake's neck points. */
  facing: Direction;
  /** Their cells, with room to spare. A plain array of a full board would not fit the Pico. */
  enemies: Uint16Array;
  enemyCount: number;
  /** The level's words for them, which still have their kind. */
  dens: Uint16Array;
}

/** One to five clusters, each two to four cells of a walk round its site. */
function scatterClusters(world: World, sites: Uint16Array): void {
  const corners = [0, 1, world.width + 1, world.width];
  for (let clusters = 1 + random(5), unused = sites.length; clusters-- && unused;) {
    const chosen = random(unused--);
    const site = sites[chosen];
    sites.set(sites.subarray(chosen + 1), chosen);
    const first = random(4);
    for (let blocks = 2 + random(3); blocks--;) {
      const cell = site + corners[(first + blocks) % 4];
      world.cells[cell] = BLOCK;
      take(world.free, cell);
    }
  }
}

export function buildTerrain(level: PackedLevel): Terrain {
  const words = wordsOf(level);
  const world = createWorld(words[COLUMNS_WORD], words[ROWS_WORD], words[PADDING_WORD]);
  const { cells, free } = world;
  let at = HEADER_WORDS;
  /** The cells of one kind. Kinds must be asked for in the order in which a level lists them. */
  function next(kind: number): Uint16Array {
    const start = at;
    while (words[at] >> KIND_SHIFT === kind) words[at++] &= CELL_MASK;
    return words.subarray(start, at);
  }

  let facing = firstMove(level);
  hatch(world, next(TAIL)[0]);
  for (const direction of next(SEGMENT)) grow(world, (facing = direction));
  const blocks = next(BLOCK_AT);
  for (const cell of blocks) cells[cell] = BLOCK;
  takeAll(free, blocks);
  const firstEnemies = next(ENEMY_AT);
  for (const cell of firstEnemies) cells[cell] = ENEMY;
  for (const cell of next(FOOD_AT)) placeFood(world, cell);
  takeAll(free, next(SEALED));
  scatterClusters(world, next(SITE));

  const enemyCount = firstEnemies.length;
  const enemies = new Uint16Array(enemyCount + MOST_ENEMIES);
  enemies.set(firstEnemies);
  return { world, facing, enemies, enemyCount, dens: new Uint16Array(words.subarray(at)) };
}
