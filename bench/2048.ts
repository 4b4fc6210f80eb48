// 2048, with a tile as two LEDs by two. The stick slides the tiles.
import {
  BLUE,
  GREEN,
  icon,
  lcd,
  matrix,
  random,
  RED,
  wrapped,
  YELLOW,
  type Game,
  type InputEvent,
  type Result,
} from 'statecade';
import { assign, setup } from 'xstate';

type Grid = number[][];
interface Position {
  grid: Grid;
  score: number;
}
type Side = 'left' | 'right' | 'up' | 'down';

const SIZE = 4;
const COLOURS = [BLUE, GREEN, YELLOW, RED];
// prettier-ignore
const CORNERS = [{ dx: 0, dy: 0 }, { dx: 1, dy: 1 }, { dx: 1, dy: 0 }, { dx: 0, dy: 1 }];

const transpose = (grid: Grid): Grid => grid[0].map((_, x) => grid.map((row) => row[x]));
const mirror = (grid: Grid): Grid => grid.map((row) => [...row].reverse());

function merge([first, second, ...rest]: number[]): { tiles: number[]; points: number } {
  if (second === undefined) return { tiles: first ? [first] : [], points: 0 };
  const isPair = first === second;
  const { tiles, points } = merge(isPair ? rest : [second, ...rest]);
  return isPair
    ? { tiles: [first * 2, ...tiles], points: points + first * 2 }
    : { tiles: [first, ...tiles], points };
}

function slideLeft({ grid, score }: Position): Position {
  const rows = grid.map((row) => merge(row.filter(Boolean)));
  return {
    grid: rows.map(({ tiles }) => [...tiles, 0, 0, 0, 0].slice(0, SIZE)),
    score: rows.reduce((sum, { points }) => sum + points, score),
  };
}

function slide(position: Position, side: Side): Position {
  const turn = side === 'up' || side === 'down' ? transpose : (grid: Grid) => grid;
  const flip = side === 'right' || side === 'down' ? mirror : (grid: Grid) => grid;
  const slid = slideLeft({ ...position, grid: flip(turn(position.grid)) });
  return { ...slid, grid: turn(flip(slid.grid)) };
}

const tilesOf = (grid: Grid) => grid.flatMap((row, y) => row.map((value, x) => ({ x, y, value })));

function withNewTile(grid: Grid): Grid {
  const free = tilesOf(grid).filter(({ value }) => value === 0);
  const { x, y } = free[random(free.length)];
  return grid.map((row, at) => (at === y ? row.map((it, i) => (i === x ? 2 : it)) : row));
}

const isSame = (a: Grid, b: Grid) => a.every((row, y) => row.every((it, x) => it === b[y][x]));
const canMove = (grid: Grid) =>
  grid.some((row, y) => row.some((it, x) => !it || it === row[x + 1] || it === grid[y + 1]?.[x]));

const machine = setup({
  types: {} as { context: { now: Position; next: Position }; events: InputEvent; output: Result },
  actions: {
    slide: assign({ next: ({ context }, side: Side) => slide(context.now, side) }),
    addTile: assign({
      now: ({ context: { next } }) => ({ ...next, grid: withNewTile(next.grid) }),
    }),
    draw: ({ context: { now } }) => {
      lcd.show(`Score ${now.score}`, `Best tile ${Math.max(...now.grid.flat())}`);
      for (const { x, y, value } of tilesOf(now.grid).filter((tile) => tile.value > 0)) {
        const rank = 30 - Math.clz32(value);
        CORNERS.slice(0, (rank % 4) + 1).forEach(({ dx, dy }) =>
          matrix.set(2 * x + dx, 2 * y + dy, COLOURS[rank >> 2]),
        );
      }
      matrix.show();
    },
  },
  guards: {
    hasMoved: ({ context: { now, next } }) => !isSame(now.grid, next.grid),
    isStuck: ({ context }) => !canMove(context.now.grid),
  },
}).createMachine({
  id: 'twenty48',
  context: () => {
    const empty = Array.from({ length: SIZE }, () => Array<number>(SIZE).fill(0));
    const start = { grid: withNewTile(empty), score: 0 };
    return { now: start, next: start };
  },
  output: ({ context }) => ({ score: context.now.score }),
  initial: 'adding',
  states: {
    adding: {
      entry: ['addTile', 'draw'],
      always: [{ guard: 'isStuck', target: 'over' }, { target: 'waiting' }],
    },
    waiting: {
      on: {
        'stick.left': { target: 'sliding', actions: { type: 'slide', params: 'left' } },
        'stick.right': { target: 'sliding', actions: { type: 'slide', params: 'right' } },
        'stick.up': { target: 'sliding', actions: { type: 'slide', params: 'up' } },
        'stick.down': { target: 'sliding', actions: { type: 'slide', params: 'down' } },
      },
    },
    sliding: { always: [{ guard: 'hasMoved', target: 'adding' }, { target: 'waiting' }] },
    over: { type: 'final' },
  },
});

export default {
  name: '2048',
  key: 'tf',
  icon: icon`
    ........
    .##..##.
    .##..##.
    ........
    ........
    .##..##.
    .##..##.
    ........`,
  colour: YELLOW,
  help: wrapped`Slide the tiles. Two that are alike become one.`,
  places: 5,
  machine,
} satisfies Game;
