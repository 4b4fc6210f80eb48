// The cells that hold no snake and no wall, kept so that picking one at random takes the same
// time on an empty board and on a nearly full one.
import { random } from '../../drivers/hardware.ts';
import type { Index } from '../../drivers/index-type.ts';

/** A place in the world, counted row by row. */
export type Cell = Index;

/**
 * A list of cells, and each cell's slot in it. Both tables hold `slot ^ cell`, so zeroed memory
 * already lists every cell: filling them in a loop would take the Pico half a second.
 */
export interface FreeCells {
  bySlot: Uint16Array;
  byCell: Uint16Array;
  /** Cells before this one are never listed. The list fills the slots from here to `end`. */
  first: Index;
  end: Index;
}

export const listCells = (first: Index, end: Index): FreeCells => ({
  bySlot: new Uint16Array(end),
  byCell: new Uint16Array(end),
  first,
  end,
});

export function take(free: FreeCells, cell: Cell): void {
  if (cell >= free.first) {
    const slot = free.byCell[cell] ^ cell;
    const last = free.bySlot[--free.end] ^ free.end;
    free.bySlot[slot] = free.byCell[last] = slot ^ last;
  }
}

/** As `take` for each in turn, at half the cost. */
export function takeAll(free: FreeCells, cells: Uint16Array): void {
  const { bySlot, byCell, first } = free;
  let { end } = free;
  for (const cell of cells) {
    if (cell >= first) {
      const slot = byCell[cell] ^ cell;
      const last = bySlot[--end] ^ end;
      bySlot[slot] = byCell[last] = slot ^ last;
    }
  }
  free.end = end;
}

function release(free: FreeCells, cell: Cell): void {
  if (cell >= free.first) {
    const slot = free.end++;
    free.bySlot[slot] = free.byCell[cell] = slot ^ cell;
  }
}

/** Takes one cell and releases another, which then just has the first one's slot. */
export function exchange(free: FreeCells, taken: Cell, released: Cell): void {
  if (taken < free.first || released < free.first) {
    release(free, released);
    take(free, taken);
  } else if (taken !== released) {
    const slot = free.byCell[taken] ^ taken;
    free.bySlot[slot] = free.byCell[released] = slot ^ released;
  }
}

export const countFree = (free: FreeCells): number => free.end - free.first;

export const nthFree = (free: FreeCells, index: Index): Cell =>
  free.bySlot[free.first + index] ^ (free.first + index);

export const anyFree = (free: FreeCells): Cell => nthFree(free, random(countFree(free)));
