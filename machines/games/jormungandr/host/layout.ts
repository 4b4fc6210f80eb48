// Checks that a level's things fit the board and each other.
import type { Checked, Path } from '../../../game-host.ts';
import { directionBetween, keyOf, moved, reachable, type Board, type Cell } from './plan.ts';
import { DIRECTIONS, type LevelFile } from './schema.ts';

type Level = Checked<LevelFile>;
type List = 'snake' | 'enemy' | 'block';

/** A cell, and where the file gives it. */
interface Entry extends Cell {
  path: Path;
}

interface Layout {
  snake: Cell[];
  enemies: Cell[];
  blocks: Cell[];
}

/** What stands on each cell, in the words of a message. */
type Occupants = Map<string, 'a block' | 'an enemy' | 'the snake'>;

const DIRECTION_PATH = ['gameState', 'direction'];

const shown = ({ x, y }: Cell): string => `(${x}, ${y})`;
const bare = ({ x, y }: Cell): Cell => ({ x, y });
const isOn = ({ columns, rows }: Board, { x, y }: Cell): boolean =>
  x >= 0 && x < columns && y >= 0 && y < rows;

/** Undefined stands for a cell whose mistake has been reported. */
function entryOf(
  level: Level,
  board: Board,
  { x, y }: Partial<Cell>,
  path: Path,
): Entry | undefined {
  if (x === undefined || y === undefined) return undefined;
  if (isOn(board, { x, y })) return { x, y, path };
  const { columns, rows } = board;
  level.fail(
    path,
    `gives ${shown({ x, y })}, which is off the ${columns}×${rows} board. Keep x from 0 to ` +
      `${columns - 1} and y from 0 to ${rows - 1}, or change gameSettings in the config file.`,
  );
  return undefined;
}

const entriesOf = (level: Level, board: Board, list: List): (Entry | undefined)[] =>
  (level.draft.gameState?.[list] ?? []).map((cell, index) =>
    entryOf(level, board, cell ?? {}, ['gameState', list, index]),
  );

/** A cell that is listed twice counts once. */
function placeObstacles(level: Level, board: Board, list: List, occupants: Occupants): Cell[] {
  const kind = list === 'block' ? 'a block' : 'an enemy';
  const placed: Cell[] = [];
  for (const entry of entriesOf(level, board, list)) {
    if (!entry) continue;
    const occupant = occupants.get(keyOf(entry));
    if (!occupant) {
      occupants.set(keyOf(entry), kind);
      placed.push(bare(entry));
    } else if (occupant !== kind) {
      level.warn(entry.path, `is on ${occupant} at ${shown(entry)}, and is left out. Move it.`);
    }
  }
  return placed;
}

function placeSnake(level: Level, snake: (Entry | undefined)[], occupants: Occupants): void {
  for (const [index, entry] of snake.entries()) {
    if (!entry) continue;
    const before = snake[index - 1];
    const occupant = occupants.get(keyOf(entry));
    if (occupant === 'the snake') {
      level.fail(
        entry.path,
        `repeats ${shown(entry)}: the snake crosses itself. List a cell once.`,
      );
      continue;
    }
    if (occupant)
      level.fail(entry.path, `lies on ${occupant} at ${shown(entry)}. Move one of them.`);
    if (before && directionBetween(before, entry) < 0) {
      level.fail(
        entry.path,
        `at ${shown(entry)} is not connected to ${shown(before)}. List the snake head first, ` +
          'with each cell one step up, down, left or right of the one before.',
      );
    }
    occupants.set(keyOf(entry), 'the snake');
  }
}

function checkFirstMove(
  level: Level,
  board: Board,
  snake: (Cell | undefined)[],
  occupants: Occupants,
): void {
  const direction = level.draft.gameState?.direction;
  const [head, neck] = snake;
  if (!direction || !head) return;
  const next = moved(head, DIRECTIONS.indexOf(direction));
  const isNext = (cell?: Cell): boolean => cell !== undefined && keyOf(cell) === keyOf(next);
  const obstacle = isOn(board, next) ? occupants.get(keyOf(next)) : 'the edge';
  if (isNext(neck)) {
    const [first, second, third] = DIRECTIONS.filter((other) => other !== direction);
    level.fail(
      DIRECTION_PATH,
      `is ${direction}, which moves the head into the neck at ${shown(next)}. Give ` +
        `${first}, ${second} or ${third}, or list the snake head first.`,
    );
  } else if (obstacle && !isNext(snake.at(-1))) {
    level.warn(
      DIRECTION_PATH,
      `is ${direction}, so the first move hits ${obstacle}. Choose another direction.`,
    );
  }
}

function checkFood(level: Level, board: Board, layout: Layout, occupants: Occupants): void {
  const { foodX: x, foodY: y } = level.draft.gameState ?? {};
  const isRowToBlame = isOn(board, { x: x ?? 0, y: 0 }) && !isOn(board, { x: 0, y: y ?? 0 });
  const food = entryOf(level, board, { x, y }, ['gameState', isRowToBlame ? 'foodY' : 'foodX']);
  if (!food) return;
  const occupant = occupants.get(keyOf(food));
  const [head] = layout.snake;
  // Enemies move only after a meal, so they wall the first food in as surely as blocks do.
  const walls = [...layout.blocks, ...layout.enemies];
  if (occupant) {
    level.fail(
      food.path,
      `and foodY put the food on ${occupant} at ${shown(food)}. Move it to a free cell.`,
    );
  } else if (head && !reachable(board, head, walls).has(keyOf(food))) {
    level.warn(
      food.path,
      `and foodY put the food at ${shown(food)}, where it cannot be reached. Open a way to it.`,
    );
  }
}

/** Reports to `level` whatever is wrong, and returns the cells that are right. */
export function checkLayout(level: Level, board: Board): Layout {
  const occupants: Occupants = new Map();
  const blocks = placeObstacles(level, board, 'block', occupants);
  const enemies = placeObstacles(level, board, 'enemy', occupants);
  const snake = entriesOf(level, board, 'snake');
  const layout = { snake: snake.filter((cell) => cell !== undefined).map(bare), enemies, blocks };
  placeSnake(level, snake, occupants);
  checkFirstMove(level, board, snake, occupants);
  checkFood(level, board, layout, occupants);
  return layout;
}
