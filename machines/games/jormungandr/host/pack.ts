// Packs levels for the device. This runs on the host.
import { RIGHT } from '../../../../drivers/events.ts';
import { BUILT_IN, BUILT_IN_BOARD } from './built-in.ts';
import { densOn } from './dens.ts';
import type { PackedLevel, WorldLevels } from '../level.ts';
import {
  cellsOf,
  directionBetween,
  keyOf,
  reachable,
  type Board,
  type Cell,
  type Plan,
} from './plan.ts';
import type { GameSettings } from './settings.ts';

const PACE_BY_DIFFICULTY = [0.7, 1, 1.3];
const SITE_PITCH = 4;

/** The header, and then the lists. */
function partsOf(plan: Plan, board: Board): number[][] {
  const { snake, blocks, enemies, food, sites = [] } = plan;
  const numbers = (cells: Cell[]): number[] =>
    cells.map(({ x, y }) => (y + 1) * (board.columns + 2) + x + 1);
  const body = snake.toReversed();
  const reached = reachable(board, snake[0], blocks);
  const floor = cellsOf(board).filter((cell) => reached.has(keyOf(cell)));
  const accounted = new Set([...reached, ...blocks.map(keyOf)]);
  const sealed = cellsOf(board).filter((cell) => !accounted.has(keyOf(cell)));
  return [
    [board.columns, board.rows, board.upperPadding, plan.score, plan.direction],
    numbers(body.slice(0, 1)),
    body.slice(1).map((cell, at) => directionBetween(body[at], cell)),
    ...[blocks, enemies, food ? [food] : [], sealed, sites, densOn(floor, board)].map(numbers),
  ];
}

const textOf = (words: number[]): string =>
  words.map((word) => String.fromCharCode(word & 255, word >> 8)).join('');

const pack = ([header, ...lists]: number[][]): PackedLevel =>
  textOf([...header, ...lists.flatMap((list) => [list.length, ...list])]);

export const packLevel = (plan: Plan, board: Board): PackedLevel => pack(partsOf(plan, board));

/** A long snake is folded to and fro, so that its head has most of a row to run along. */
function startingSnake({
  columns,
  rows,
  initialSnakeSize,
}: GameSettings): Pick<Plan, 'snake' | 'direction'> {
  const head = { x: 2, y: Math.floor(rows / 2) };
  const snake = Array.from({ length: initialSnakeSize }, (_, index) => {
    const along = index + columns - 1 - head.x;
    const [fold, step] = [Math.floor(along / columns), along % columns];
    return { x: fold % 2 ? step : columns - 1 - step, y: head.y - fold };
  });
  return { snake, direction: RIGHT };
}

/** Sites keep off the edge and two cells apart, so neither clusters nor enemies can shut the food in. */
function randomTerrain(settings: GameSettings): Plan {
  const { snake, direction } = startingSnake(settings);
  const isSite = ({ x, y }: Cell): boolean =>
    x % SITE_PITCH === 1 &&
    // One row of sites lies just below the head, where there is room on any board.
    (y - snake[0].y - 1) % SITE_PITCH === 0 &&
    x + 2 < settings.columns &&
    y + 2 < settings.rows &&
    y >= Math.max(settings.upperPadding, 1) &&
    !snake.some((part) => part.y === y || part.y === y + 1);
  const sites = cellsOf(settings).filter(isSite);
  return { name: 'Random terrain', score: 0, direction, snake, enemies: [], blocks: [], sites };
}

/** A save holds this beside the chosen level, so it must stay the same from release to release. */
function stampOf(names: string[], levels: number[][][]): string {
  const texts = levels.map(([header, ...lists]) =>
    textOf([...header, ...lists.flatMap((list, at) => list.map((word) => (at << 11) | word))]),
  );
  return [...(names.join() + texts.join())]
    .reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 46649, 0)
    .toString(36);
}

let packedBuiltIn: PackedLevel[] | undefined;

/** Every level that the game offers. The last of the user's own is the chosen one. */
export function packLevels(settings: GameSettings, own: Plan[]): WorldLevels {
  packedBuiltIn ??= BUILT_IN.map((plan) => packLevel(plan, BUILT_IN_BOARD));
  const random = randomTerrain(settings);
  const ownParts = own.map((plan) => partsOf(plan, settings));
  const names = [random, ...BUILT_IN, ...own].map(({ name }) => name);
  return {
    names,
    packed: [packLevel(random, settings), ...packedBuiltIn, ...ownParts.map(pack)],
    initial: own.length ? names.length - 1 : 0,
    stamp: own.length ? stampOf(names, ownParts) : '',
    periods: PACE_BY_DIFFICULTY.map((pace) => Math.round(1000 / (settings.speed * pace))),
  };
}
