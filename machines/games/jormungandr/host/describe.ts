// A checked level, for people and for programs.
import { keyOf, type Board, type Cell, type Plan } from './plan.ts';
import { DIRECTIONS } from './schema.ts';

const HEADS = '^>v<';
const RULER_PITCH = 5;

export function summarisePlan({ direction, food, snake, enemies, blocks }: Plan): object {
  return { direction: DIRECTIONS[direction], food, snake, enemies, blocks };
}

export function drawPlan(plan: Plan, { columns, rows }: Board): string {
  const { direction, food, snake, enemies, blocks } = plan;
  const drawn = (symbol: string, cells: Cell[]): [string, string][] =>
    cells.map((cell) => [keyOf(cell), symbol]);
  const symbols = new Map([
    ...drawn('#', blocks),
    ...drawn('E', enemies),
    ...drawn('*', food ? [food] : []),
    ...drawn('o', snake),
    ...drawn(HEADS[direction], [snake[0]]),
  ]);
  const line = (label: string, cellAt: (x: number) => string): string =>
    `${label.padStart(2)} ${Array.from({ length: columns }, (_, x) => cellAt(x).padEnd(2)).join('')}`.trimEnd();

  return [
    line('', (x) => (x % RULER_PITCH ? '' : `${x}`)),
    ...Array.from({ length: rows }, (_, y) =>
      line(`${y}`, (x) => symbols.get(keyOf({ x, y })) ?? '.'),
    ),
    `${HEADS[direction]} head   o snake (${snake.length})   * food   ` +
      `E enemies (${enemies.length})   # blocks (${blocks.length})`,
  ].join('\n');
}
