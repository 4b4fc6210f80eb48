// Tetris on the 8×8 matrix. Up turns the piece, down drops it, and a press pauses.
import {
  BLUE,
  buzzer,
  icon,
  lcd,
  matrix,
  random,
  tick,
  tune,
  wrapped,
  YELLOW,
  type Game,
  type InputEvent,
  type Result,
  type Rules,
  type TickEvent,
} from 'statecade';
import { assign, setup } from 'xstate';

type Cell = [number, number];
type Board = boolean[][];
interface Piece {
  x: number;
  y: number;
  cells: Cell[];
}
interface Context {
  board: Board;
  piece: Piece;
  score: number;
  lines: number;
  cheer: string;
}

const SIZE = 8;
// prettier-ignore
const SHAPES: Cell[][] = [
  [[-1, 0], [0, 0], [1, 0], [2, 0]],
  [[0, 0], [1, 0], [0, 1], [1, 1]],
  [[-1, 0], [0, 0], [1, 0], [0, 1]],
  [[-1, 0], [0, 0], [1, 0], [1, 1]],
  [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  [[0, 0], [1, 0], [-1, 1], [0, 1]],
  [[-1, 0], [0, 0], [0, 1], [1, 1]],
];
const AWARDS = [
  { lines: 1, points: 40, cheer: 'Single' },
  { lines: 2, points: 100, cheer: 'Double!' },
  { lines: 3, points: 300, cheer: 'Triple!' },
  { lines: 4, points: 1200, cheer: 'TETRIS!' },
];

const emptyRow = () => [false, false, false, false, false, false, false, false];
const newPiece = (): Piece => ({ x: 3, y: 0, cells: SHAPES[random(SHAPES.length)] });
const cellsOf = (piece: Piece) => piece.cells.map(([x, y]): Cell => [piece.x + x, piece.y + y]);
const moved = (piece: Piece, dx: number, dy: number) => ({
  ...piece,
  x: piece.x + dx,
  y: piece.y + dy,
});
const turned = (piece: Piece) => ({
  ...piece,
  cells: piece.cells.map(([x, y]): Cell => [0 - y, x]),
});
const isFull = (row: boolean[]) => row.every((cell) => cell);

const fits = (board: Board, piece: Piece) =>
  cellsOf(piece).every(([x, y]) => x >= 0 && x < SIZE && y < SIZE && (y < 0 || !board[y][x]));

function roomBelow(board: Board, piece: Piece) {
  let rows = 0;
  while (fits(board, moved(piece, 0, rows + 1))) rows++;
  return rows;
}

function merged(board: Board, piece: Piece) {
  const cells = cellsOf(piece);
  return board.map((row, y) =>
    row.map((cell, x) => cell || cells.some((it) => it[0] === x && it[1] === y)),
  );
}

const machine = setup({
  types: {} as { context: Context; events: InputEvent | TickEvent; output: Result },
  actors: { tick },
  actions: {
    spawn: assign({ piece: newPiece }),
    slide: assign({ piece: ({ context }, dx: number) => moved(context.piece, dx, 0) }),
    fall: assign({ piece: ({ context }) => moved(context.piece, 0, 1) }),
    turn: assign({ piece: ({ context }) => turned(context.piece) }),
    drop: assign(({ context }) => {
      const rows = roomBelow(context.board, context.piece);
      return { piece: moved(context.piece, 0, rows), score: context.score + Math.floor(rows / 2) };
    }),
    land: assign({ board: ({ context }) => merged(context.board, context.piece), cheer: '' }),
    clear: assign(({ context }) => {
      const kept = context.board.filter((row) => !isFull(row));
      const count = SIZE - kept.length;
      const award = AWARDS.find(({ lines }) => lines === count)!;
      return {
        board: [...context.board.filter(isFull).map(emptyRow), ...kept],
        score: context.score + award.points,
        lines: context.lines + count,
        cheer: award.cheer,
      };
    }),
    chime: () => buzzer.play(tune`C5 E5 G5`, 60),
    draw: ({ context }) => {
      lcd.show(`Score ${context.score}`, context.cheer || `Lines ${context.lines}`);
      context.board.forEach((row, y) => row.forEach((cell, x) => cell && matrix.set(x, y, BLUE)));
      cellsOf(context.piece).forEach(([x, y]) => matrix.set(x, y, YELLOW));
      matrix.show();
    },
    showPause: () => lcd.show('Paused', 'Press to go on'),
  },
  guards: {
    canSlide: ({ context }, dx: number) => fits(context.board, moved(context.piece, dx, 0)),
    canFall: ({ context }) => fits(context.board, moved(context.piece, 0, 1)),
    canTurn: ({ context }) => fits(context.board, turned(context.piece)),
    hasFullRow: ({ context }) => context.board.some(isFull),
    hasRoom: ({ context }) => fits(context.board, context.piece),
  },
}).createMachine({
  id: 'tetris',
  context: () => ({
    board: emptyRow().map(emptyRow),
    piece: { x: 3, y: 0, cells: SHAPES[0] },
    score: 0,
    lines: 0,
    cheer: '',
  }),
  output: ({ context }) => ({ score: context.score }),
  initial: 'spawning',
  states: {
    spawning: {
      entry: 'spawn',
      always: [{ guard: 'hasRoom', target: 'falling' }, { target: 'over' }],
    },
    falling: {
      entry: 'draw',
      invoke: { src: 'tick', input: ({ context }) => Math.max(250, 800 - 50 * context.lines) },
      on: {
        'stick.left': {
          guard: { type: 'canSlide', params: -1 },
          actions: [{ type: 'slide', params: -1 }, 'draw'],
        },
        'stick.right': {
          guard: { type: 'canSlide', params: 1 },
          actions: [{ type: 'slide', params: 1 }, 'draw'],
        },
        'stick.up': { guard: 'canTurn', actions: ['turn', 'draw'] },
        'stick.down': { target: 'landed', actions: 'drop' },
        'button.press': 'paused',
        tick: [{ guard: 'canFall', actions: ['fall', 'draw'] }, { target: 'landed' }],
      },
    },
    paused: { entry: 'showPause', on: { 'button.press': 'falling' } },
    landed: {
      entry: 'land',
      always: [{ guard: 'hasFullRow', target: 'clearing' }, { target: 'spawning' }],
    },
    clearing: {
      entry: ['chime', 'draw'],
      after: { 300: { target: 'spawning', actions: 'clear' } },
    },
    over: { type: 'final' },
  },
});

export default {
  name: 'Tetris',
  key: 'tt',
  icon: icon`
    ........
    ..###...
    ...#....
    ........
    ........
    #......#
    ##...###
    ###.####`,
  colour: BLUE,
  help: wrapped`Fill rows to clear them. Up turns, down drops, and a press pauses.`,
  places: 5,
  machine,
} satisfies Game;

export const rules: Rules = {
  'the piece is inside the well': ({ state }) =>
    cellsOf(state.context.piece).every(([x, y]) => x >= 0 && x <= 7 && y <= 7),
  'a falling piece overlaps nothing': ({ state }) =>
    !state.matches('falling') ||
    cellsOf(state.context.piece).every(([x, y]) => !state.context.board[y]?.[x]),
};
