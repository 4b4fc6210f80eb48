// A level as the host sees it, before it is packed. None of this goes to the device.
import type { Direction } from '../../../../drivers/events.ts';

/** From 0 at the top left. */
export interface Cell {
  x: number;
  y: number;
}

export interface Board {
  columns: number;
  rows: number;
  /** Top rows where nothing spawns. */
  upperPadding: number;
}

export interface Plan {
  /** As the LCD shows it, in at most 14 characters. */
  name: string;
  score: number;
  direction: Direction;
  /** Without food, the level gets food and enemies at random. */
  food?: Cell;
  /** Head first. */
  snake: Cell[];
  enemies: Cell[];
  blocks: Cell[];
  sites?: Cell[];
}

export const SHORTEST_SIDE = 8;
/** A cell's number must fit 11 bits, and each cell takes five bytes of the Pico's memory. */
export const LONGEST_SIDE = 40;

const MOVES: Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

export const moved = ({ x, y }: Cell, direction: Direction): Cell => ({
  x: x + MOVES[direction].x,
  y: y + MOVES[direction].y,
});

/** −1 if the cells are not side by side. */
export const directionBetween = (from: Cell, to: Cell): Direction =>
  MOVES.findIndex(({ x, y }) => from.x + x === to.x && from.y + y === to.y);

export const cellsOf = ({ columns, rows }: Board): Cell[] =>
  Array.from({ length: columns * rows }, (_, at) => ({
    x: at % columns,
    y: Math.floor(at / columns),
  }));

/** The keys of the cells that can be reached from `start` without crossing `walls`. */
export function reachable(board: Board, start: Cell, walls: Cell[]): Set<string> {
  const open = new Set(cellsOf(board).map(keyOf));
  walls.forEach((wall) => open.delete(keyOf(wall)));
  const found = [start];
  open.delete(keyOf(start));
  for (const cell of found) {
    for (let direction = 0; direction < 4; direction++) {
      if (open.delete(keyOf(moved(cell, direction)))) found.push(moved(cell, direction));
    }
  }
  return new Set(found.map(keyOf));
}
