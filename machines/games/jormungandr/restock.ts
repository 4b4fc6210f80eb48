// What a meal brings: new food, and new enemies in place of the old.
import { random } from '../../../drivers/hardware.ts';
import type { Index } from '../../../drivers/index-type.ts';
import { countFree, nthFree, type Cell } from '../../snake-actor/free-cells.ts';
import { dropFood, EMPTY, ENEMY, type World } from '../../snake-actor/world.ts';
import { MOST_ENEMIES, type Terrain } from './terrain.ts';

/** More than the cells of the largest world. */
const STARTS = 2048;

/** Two steps reach two cells along the row, three cells of the next row, and one of the row after. */
function isOutOfReach(cell: Cell, head: Cell, width: number): boolean {
  const gap = cell > head ? cell - head : head - cell;
  return gap > width + 1 ? gap !== 2 * width : gap > 2 && gap < width - 1;
}

/** A fair cell, or 0. Only the food and the twelve near the head are unfair, so the search is short. */
function fairCellFrom({ cells, free, head, width }: World, start: number): Cell {
  const count = countFree(free);
  for (let left = count; left--;) {
    const cell = nthFree(free, start++ % count);
    if (cells[cell] === EMPTY && isOutOfReach(cell, head, width)) return cell;
  }
  return 0;
}

/** Up to five enemies take a run of the scattered dens. If none can, one goes anywhere that is fair. */
export function createRestock({ world, enemies, enemyCount, dens }: Terrain): () => void {
  const { cells, width } = world;
  const denCount = dens.length;
  const twoRows = 2 * width;
  let placed: Index = enemyCount;
  return () => {
    while (placed) cells[enemies[--placed] as Cell] = EMPTY;
    dropFood(world);
    const { head } = world;
    // Most dens are over two rows away, which spares them the call.
    const above = head - twoRows;
    const below = head + twoRows;
    // A draw is slow, so one gives both the length of the run and its start.
    const draw = random(MOST_ENEMIES * STARTS);
    for (let left = denCount && 1 + ((draw / STARTS) | 0); left--;) {
      const cell: Cell = dens[((draw + left) % denCount) as Index];
      if (
        cells[cell] === EMPTY &&
        (cell < above || cell > below || isOutOfReach(cell, head, width))
      )
        cells[(enemies[placed++] = cell)] = ENEMY;
    }
    if (!placed && (enemies[0] = fairCellFrom(world, draw))) cells[enemies[placed++]] = ENEMY;
  };
}
