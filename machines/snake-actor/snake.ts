import { assign, sendParent, setup } from 'xstate';
import { HORIZONTAL, type Direction, type InputEvent } from '../../drivers/events.ts';
import { buzzer, lcd } from '../../drivers/hardware.ts';
import { stickDirection } from '../stick.ts';
import { tick, type TickEvent } from '../tick.ts';
import { tune } from '../tune.ts';
import { draw, drawPulsing, ODD_BEATS } from './draw.ts';
import type { PaceEvent } from './events.ts';
import { countFree, type Cell } from './free-cells.ts';
import { advance, EMPTY, neighbour, slither, type World } from './world.ts';

/** What a game hands to the snake for one life. */
export interface Life {
  world: World;
  heading: Direction;
  turns: Direction[];
  /** Milliseconds a step. */
  period: number;
  /** Puts out new food after a meal. */
  restock: (world: World) => void;
  /** Moves the view after a step, in a world that is larger than the matrix. */
  follow?: (heading: Direction) => void;
  /** Up to two arrows and then a number, for the LCD. The countdown leaves room for the arrows. */
  hint?: (world: World) => string;
  /** The snake's parts blink in turn, to tell them from scenery that looks the same. */
  pulses?: boolean;
}

interface Context {
  world: World;
  heading: Direction;
  /** Turns that wait for a step of their own. */
  turns: Direction[];
  /** The cell that the next step leads to. */
  ahead: Cell;
  /** Counts the blinks. */
  beat: number;
  period: number;
  life: Life;
  filledBoard: boolean;
}

const LONGEST_QUEUE = 3;
const BEATS_A_COUNT = 4;
const COUNTDOWN_BEATS = 3 * BEATS_A_COUNT;
/** The end of the LCD's top row belongs to the snake, for its countdown, hint and cry. */
const CORNER_COLUMN = 11;

const showCorner = (text: string): void => lcd.print(0, CORNER_COLUMN, text.padStart(5));

/** Fills the rest of the LCD, which belongs to the game. */
export function showStatus(top: string, bottom: string): void {
  lcd.print(0, 0, top.padEnd(CORNER_COLUMN));
  lcd.print(1, 0, bottom.padEnd(16));
}

const hintFor = (life: Life): string => (life.hint ? life.hint(life.world) : '');

const steer = {
  guard: { type: 'isTurn', params: stickDirection },
  actions: [{ type: 'queueTurn', params: stickDirection }, 'aim'],
} as const;

export const snakeActor = setup({
  types: {} as {
    context: Context;
    events: InputEvent | PaceEvent | TickEvent;
    input: Life;
    output: boolean;
  },
  actors: { tick },
  actions: {
    queueTurn: assign({
      turns: ({ context }, direction: Direction) => context.turns.concat(direction),
    }),
    // Done ahead of time, so that a tick has only one cell to look at.
    aim: assign({
      ahead: ({ context }) =>
        neighbour(context.world, context.world.head, context.turns[0] ?? context.heading),
    }),
    takeTurn: assign({
      heading: ({ context }) => context.turns[0] ?? context.heading,
      turns: ({ context }) => context.turns.slice(1),
    }),
    slither: ({ context }) => slither(context.world, context.heading, context.ahead),
    grow: ({ context }) => advance(context.world, context.heading, context.ahead),
    restock: ({ context }) => context.life.restock(context.world),
    follow: ({ context }) => context.life.follow && context.life.follow(context.heading),
    draw: ({ context }) =>
      (context.beat & ODD_BEATS && context.life.pulses ? drawPulsing : draw)(
        context.world,
        context.beat,
      ),
    // The player should see what they hit, even if it was between blinks.
    reveal: ({ context }) => draw(context.world, 0),
    blink: assign({ beat: ({ context }) => context.beat + 1 }),
    setPace: assign({ period: (_, period: number) => period }),
    markFilled: assign({ filledBoard: true }),
    showCount: ({ context }) =>
      showCorner(
        hintFor(context.life).replace(/\d+/, '') +
          (3 - ((context.beat / BEATS_A_COUNT) | 0)) +
          '..',
      ),
    hideCount: ({ context }) => showCorner(hintFor(context.life)),
    showHint: ({ context }) => context.life.hint && showCorner(context.life.hint(context.world)),
    beepCountdown: () => buzzer.play(tune`C5 - - - C5 - - - C5 - - - C6`, 150),
    chirp: () => buzzer.play(tune`C6 G6`, 40),
    sayOuch: () => showCorner('Ouch'),
    groan: () => buzzer.play(tune`G4 D#4 C4 A3`, 120),
    reportMeal: sendParent({ type: 'meal' }),
    reportCrash: sendParent({ type: 'end.crash' }),
    reportFull: sendParent({ type: 'end.full' }),
  },
  guards: {
    // Going on the same way or straight back is no turn.
    isTurn: ({ context }, direction: Direction) =>
      context.turns.length < LONGEST_QUEUE &&
      ((context.turns[context.turns.length - 1] ?? context.heading) & HORIZONTAL) !==
        (direction & HORIZONTAL),
    countedDown: ({ context }) => context.beat === COUNTDOWN_BEATS - 1,
    // The tail leaves its cell as the head comes in.
    isClearAhead: ({ context }) =>
      context.world.cells[context.ahead] === EMPTY || context.ahead === context.world.tail,
    isDangerAhead: ({ context }) => context.ahead !== context.world.food,
    isRoomLeft: ({ context }) => countFree(context.world.free) > 1,
  },
  delays: { beat: 150, mourning: 900 },
}).createMachine({
  id: 'snakeActor',
  description: 'One life of a snake, in either snake game. Its output is: did it fill the board?',
  context: ({ input }) => ({
    world: input.world,
    heading: input.heading,
    turns: input.turns,
    ahead: 0,
    beat: 0,
    period: input.period,
    life: input,
    filledBoard: false,
  }),
  output: ({ context }) => context.filledBoard,
  initial: 'countingDown',
  entry: ['aim', 'beepCountdown'],
  states: {
    countingDown: {
      entry: ['showCount', 'draw'],
      after: {
        beat: [
          { guard: 'countedDown', target: 'moving', actions: 'hideCount' },
          { target: 'countingDown', reenter: true, actions: 'blink' },
        ],
      },
      on: { 'stick.*': steer },
    },
    moving: {
      invoke: { id: 'tick', src: 'tick', input: ({ context }) => context.period },
      on: {
        tick: [
          { guard: 'isClearAhead', actions: ['takeTurn', 'slither', 'aim', 'follow', 'draw'] },
          { guard: 'isDangerAhead', target: 'crashed' },
          {
            guard: 'isRoomLeft',
            actions: [
              'takeTurn',
              'grow',
              'aim',
              'restock',
              'follow',
              'draw',
              'chirp',
              'reportMeal',
            ],
          },
          { target: 'full', actions: ['takeTurn', 'grow', 'draw', 'chirp', 'reportMeal'] },
        ],
        'stick.*': steer,
        pace: {
          target: 'moving',
          reenter: true,
          actions: { type: 'setPace', params: ({ event }) => event.period },
        },
      },
      initial: 'blinking',
      states: {
        blinking: {
          after: {
            beat: { target: 'blinking', reenter: true, actions: ['blink', 'draw', 'showHint'] },
          },
        },
      },
    },
    crashed: {
      entry: ['reveal', 'sayOuch', 'groan', 'reportCrash'],
      after: { mourning: 'over' },
      on: { 'button.*': 'over' },
    },
    full: {
      entry: ['markFilled', 'reportFull'],
      after: { mourning: 'over' },
      on: { 'button.*': 'over' },
    },
    over: { type: 'final' },
  },
});
