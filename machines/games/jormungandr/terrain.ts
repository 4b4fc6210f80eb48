// Builds the world of a packed level.
import { BLUE, DIM } from '../../../drivers/colours.ts';
import type { Direction } from '../../../drivers/events.ts';
import { random } from '../../../drivers/hardware.ts';
import { take } from '../../snake-actor/free-cells.ts';
import { createWorld, ENEMY, grow, hatch, placeFood, type World } from '../../snake-actor/world.ts';
import {
  BLOCK_AT,
  CELL_MASK,
  COLUMNS_WORD,
  DEN,
  ENEMY_AT,
  firstMove,
  FOOD_AT,
  HEADER_WORDS,
  KIND_SHIFT,
  PADDING_WORD,
  ROWS_WORD,
  SEALED,
  SEGMENT,
  TAIL,
  wordAt,
  type PackedLevel,
} from './level.ts';

export const BLOCK = BLUE + DIM;

export interface Terrain {
  world: World;
  /** The way that the snake's neck points. */
  facing: Direction;
  /** Their cells, with room to spare. A plain array of a full board would not fit the Pico. */
  enemies: Uint16Array;
  enemyCount: number;
  dens: Uint16Array;
}

function placeBlock(world: World, cell: number): void {
  world.cells[cell] = BLOCK;
  take(world.free, cell);
}

/** One to five clusters, each two to four cells of a walk round its site. */
function scatterClusters(world: World, sites: number[]): void {
  const corners = [0, 1, world.width + 1, world.width];
  for (let clusters = 1 + random(5); clusters-- && sites.length;) {
    const site = sites.splice(random(sites.length), 1)[0];
    const first = random(4);
    for (let blocks = 2 + random(3); blocks--;)
      placeBlock(world, site + corners[(first + blocks) % 4]);
  }
}

export function buildTerrain(level: PackedLevel): Terrain {
  const world = createWorld(
    wordAt(level, COLUMNS_WORD),
    wordAt(level, ROWS_WORD),
    wordAt(level, PADDING_WORD),
  );
  let facing = firstMove(level);
  const enemies = new Uint16Array(level.length / 2);
  let enemyCount = 0;
  const dens: number[] = [];
  const sites: number[] = [];
  for (let index = HEADER_WORDS; 2 * index < level.length; index++) {
    const word = wordAt(level, index);
    const kind = word >> KIND_SHIFT;
    const cell = word & CELL_MASK;
    if (kind === DEN) dens.push(cell);
    else if (kind === BLOCK_AT) placeBlock(world, cell);
    else if (kind === TAIL) hatch(world, cell);
    else if (kind === SEGMENT) grow(world, (facing = cell));
    else if (kind === FOOD_AT) placeFood(world, cell);
    else if (kind === SEALED) take(world.free, cell);
    else if (kind === ENEMY_AT) {
      world.cells[cell] = ENEMY;
      enemies[enemyCount++] = cell;
    } else sites.push(cell);
  }
  scatterClusters(world, sites);
  return { world, facing, enemies, enemyCount, dens: new Uint16Array(dens) };
}
