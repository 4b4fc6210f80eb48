// Builds the world of a packed level.
import { BLUE, DIM } from '../../../drivers/colours.ts';
import type { Direction } from '../../../drivers/events.ts';
import type { Index } from '../../../drivers/index-type.ts';
import { random } from '../../../drivers/hardware.ts';
import { take, takeAll, type Cell } from '../../snake-actor/free-cells.ts';
import { createWorld, ENEMY, grow, hatch, placeFood, type World } from '../../snake-actor/world.ts';
import { wordsOf } from '../../words.ts';
import {
  COLUMNS_WORD,
  firstMove,
  HEADER_WORDS,
  PADDING_WORD,
  ROWS_WORD,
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
  dens: Uint16Array;
}

/** One to five clusters, each two to four cells of a walk round its site. */
function scatterClusters(world: World, sites: Uint16Array): void {
  const corners = [0, 1, world.width + 1, world.width];
  for (let clusters = 1 + random(5), unused = sites.length; clusters-- && unused;) {
    const chosen: Index = random(unused--);
    const site = sites[chosen];
    sites.set(sites.subarray(chosen + 1), chosen);
    const first = random(4);
    for (let blocks = 2 + random(3); blocks--;) {
      const cell: Cell = site + corners[(first + blocks) % 4];
      world.cells[cell] = BLOCK;
      take(world.free, cell);
    }
  }
}

export function buildTerrain(level: PackedLevel): Terrain {
  const words = wordsOf(level);
  const world = createWorld(words[COLUMNS_WORD], words[ROWS_WORD], words[PADDING_WORD]);
  const { cells, free } = world;
  let at: Index = HEADER_WORDS;
  const nextList = (): Uint16Array => words.subarray(at + 1, (at += 1 + words[at]));

  let facing = firstMove(level);
  hatch(world, nextList()[0]);
  for (const direction of nextList()) grow(world, (facing = direction));
  const blocks = nextList();
  for (const cell of blocks) cells[cell] = BLOCK;
  takeAll(free, blocks);
  const firstEnemies = nextList();
  for (const cell of firstEnemies) cells[cell] = ENEMY;
  for (const cell of nextList()) placeFood(world, cell);
  const sealed = nextList();
  takeAll(free, sealed);
  const sites = nextList();
  scatterClusters(world, sites);

  const enemyCount = firstEnemies.length;
  const enemies = new Uint16Array(enemyCount + MOST_ENEMIES);
  enemies.set(firstEnemies);
  // The dens are copied, so that the rest of the words can be collected.
  return { world, facing, enemies, enemyCount, dens: new Uint16Array(nextList()) };
}
