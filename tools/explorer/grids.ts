// Random play leaves a board in disorder, and what is rare in a game of tiles or pieces mostly needs
// order. So for each number of filled cells, this keeps the way to the tidiest grid.
import { pathTo, type Checkpoint, type Choice } from './archive.ts';
import { pick } from './pick.ts';
import type { Random } from './subject.ts';

export type Grid = ArrayLike<unknown>[];

interface Tidiest {
  filled: number;
  /** The pairs of neighbours of which only one is filled. */
  edges: number;
  checkpoint: Checkpoint;
  tries: number;
}

/** So that a grid with next to nothing in it does not seem the best of all. */
const FEW_CELLS = 8;

const promiseOf = ({ filled, edges, tries, checkpoint }: Tidiest): number =>
  ((filled + FEW_CELLS) / (edges + FEW_CELLS)) ** 4 / (1 + tries) / (10 + checkpoint.length);

export class Grids {
  readonly #tidiest = new Map<string, Tidiest>();

  /** Gives whether this is the tidiest of its kind. */
  note(name: string, grid: Grid, checkpoint: Checkpoint): boolean {
    let [filled, edges] = [0, 0];
    grid.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x]) filled++;
        if (x && !row[x] !== !row[x - 1]) edges++;
        if (y && !row[x] !== !grid[y - 1][x]) edges++;
      }
    });
    const key = `${name} ${filled}`;
    const known = this.#tidiest.get(key);
    if (known?.edges === edges && checkpoint.length < known.checkpoint.length)
      known.checkpoint = checkpoint;
    if (known && known.edges <= edges) return false;
    this.#tidiest.set(key, { filled, edges, checkpoint, tries: 0 });
    return true;
  }

  choose(random: Random): Choice | undefined {
    // One that never changes is a map or a table.
    const all = [...this.#tidiest.values()];
    if (all.length < FEW_CELLS) return undefined;
    const tidiest = pick(all, random, promiseOf);
    tidiest.tries++;
    return { path: pathTo(tidiest.checkpoint) };
  }
}
