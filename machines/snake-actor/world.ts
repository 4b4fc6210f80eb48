// The board of both snake games. It changes in place, like a frame buffer: on the Pico, copying
// a long snake would take longer than a step.
import { BRIGHT, DIM, GREEN, PURPLE, RED, WHITE, YELLOW } from '../../drivers/colours.ts';
import type { Direction } from '../../drivers/events.ts';
import type { Picture } from '../../drivers/hardware.ts';
import {
  anyFree,
  exchange,
  listCells,
  take,
  takeAll,
  type Cell,
  type FreeCells,
} from './free-cells.ts';

// A cell holds its own colour, so the board is also the picture that the matrix shows.
export const EMPTY = 0;
export const FOOD = YELLOW;
export const ENEMY = RED + BRIGHT;
const EDGE = PURPLE + DIM;
const HEAD = WHITE;
export const BODY = GREEN;

/** Cells are numbered row by row, with a ring of EDGE round the part that is in play. */
export interface World extends Picture {
  height: number;
  /** The change of cell number for a step in each direction. */
  strides: number[];
  /** How many cells back a snake comes in when it crosses an edge; 0 if edges kill. */
  wrapAround: number;
  free: FreeCells;
  /** For each cell of the body, the way to the next. It borrows the table that only free cells use. */
  links: Uint16Array;
  head: Cell;
  tail: Cell;
  food: Cell;
  /** The top left corner of the part that the matrix shows. */
  viewX: number;
  viewY: number;
}

/** Nothing spawns in the top `padding` rows. */
export function createWorld(columns: number, rows: number, padding: number): World {
  const width = columns + 2;
  const bottom = (rows + 1) * width;
  const cells = new Uint8Array(bottom + width);
  const free = listCells((padding + 1) * width, bottom);
  // Given a range, Espruino's `fill` would still visit every cell.
  cells.subarray(0, width).fill(EDGE);
  cells.subarray(bottom).fill(EDGE);
  const sides = new Uint16Array(2 * rows);
  for (let left: Cell = width, at = 0; left < bottom; left += width) {
    const right: Cell = left + width - 1;
    cells[(sides[at++] = left)] = EDGE;
    cells[(sides[at++] = right)] = EDGE;
  }
  takeAll(free, sides);
  return {
    cells,
    head: 0,
    tail: 0,
    links: free.byCell,
    strides: [-width, 1, width, -1],
    free,
    width,
    viewX: 1,
    viewY: 1,
    wrapAround: 0,
    height: rows + 2,
    food: 0,
  };
}

export const cellAt = (world: World, x: number, y: number): Cell => (y + 1) * world.width + x + 1;

export function neighbour(world: World, cell: Cell, direction: Direction): Cell {
  const next: Cell = cell + world.strides[direction];
  return world.cells[next] === EDGE ? next - (next - cell) * world.wrapAround : next;
}

function placeHead(world: World, cell: Cell): void {
  world.cells[cell] = HEAD;
  take(world.free, (world.head = cell));
}

/** Starts a snake that is all head. */
export function hatch(world: World, cell: Cell): void {
  world.tail = cell;
  placeHead(world, cell);
}

/** `ahead` is the head's neighbour in that direction. */
export function advance(world: World, direction: Direction, ahead: Cell): void {
  'inline';
  world.cells[world.head] = BODY;
  world.links[world.head] = direction;
  placeHead(world, ahead);
}

export const grow = (world: World, direction: Direction): void =>
  advance(world, direction, neighbour(world, world.head, direction));

/** Like `advance`, but the tail follows. */
export function slither(world: World, direction: Direction, ahead: Cell): void {
  'inline';
  const { cells, head, tail, links } = world;
  cells[head] = BODY;
  links[head] = direction;
  world.tail = neighbour(world, tail, links[tail]);
  cells[tail] = EMPTY;
  cells[(world.head = ahead)] = HEAD;
  exchange(world.free, ahead, tail);
}

export function placeFood(world: World, cell: Cell): void {
  world.cells[cell] = FOOD;
  world.food = cell;
}

export function dropFood(world: World): void {
  'inline';
  placeFood(world, anyFree(world.free));
}
