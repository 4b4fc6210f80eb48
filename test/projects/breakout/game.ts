// A game that breadth-first search cannot finish: the paddle must meet the ball, time after time.
import { BLUE, clamp, GREEN, icon, lcd, matrix, RED, WHITE, wrapped, type Game } from 'statecade';
import { assign, enqueueActions, fromCallback, sendParent, setup } from 'xstate';

const BRICKS = 16;
const PADDLE_ROW = 7;

const ticker = fromCallback(({ sendBack }) => {
  const timer = setInterval(() => sendBack({ type: 'tick' }), 250);
  return () => clearInterval(timer);
});

/** Falls from a broken brick, and widens the paddle if it is caught. */
const capsule = setup({
  types: {} as { context: { x: number; y: number }; input: { x: number; y: number } },
}).createMachine({
  id: 'capsule',
  context: ({ input }) => input,
  initial: 'falling',
  states: {
    falling: {
      after: {
        400: [
          { guard: ({ context }) => context.y === PADDLE_ROW - 1, target: 'landed' },
          {
            target: 'falling',
            reenter: true,
            actions: assign({ y: ({ context }) => context.y + 1 }),
          },
        ],
      },
    },
    landed: {
      type: 'final',
      entry: sendParent(({ context }) => ({ type: 'capsule', x: context.x })),
    },
  },
});

const serve = () => ({ x: 2 + Math.floor(Math.random() * 4), y: 6, dx: 1, dy: -1 });
const covers = (context: { paddle: number; width: number }, x: number) =>
  x >= context.paddle && x < context.paddle + context.width;

const machine = setup({
  types: {} as {
    context: {
      ball: ReturnType<typeof serve>;
      bricks: boolean[];
      paddle: number;
      width: number;
      lives: number;
      score: number;
    };
  },
  actors: { ticker, capsule },
  actions: {
    slide: assign({
      paddle: ({ context, event }) => clamp(context.paddle + event.step, 0, 8 - context.width),
    }),
    fly: enqueueActions(({ context, enqueue }) => {
      const { ball, bricks, score } = context;
      const dx = ball.x + ball.dx < 0 || ball.x + ball.dx > 7 ? -ball.dx : ball.dx;
      const dy = ball.y === 0 ? 1 : ball.dy;
      const [x, y] = [ball.x + dx, ball.y + dy];
      const hit = y * 8 + x;
      enqueue.assign({ ball: { x, y, dx, dy: bricks[hit] ? 1 : dy } });
      if (!bricks[hit]) return;
      enqueue.assign({ bricks: bricks.map((brick, at) => brick && at !== hit), score: score + 1 });
      if (score % 5 === 4)
        enqueue.spawnChild('capsule', { id: `capsule${score}`, input: { x, y } });
    }),
    // The paddle's left end sends the ball one column over, so that it can reach every brick.
    bounce: assign({
      ball: ({ context: { ball, paddle } }) => ({
        ...ball,
        x: ball.x === paddle ? clamp(ball.x - 1, 0, 7) : ball.x,
        dy: -1,
      }),
    }),
    loseLife: assign({ lives: ({ context }) => context.lives - 1, ball: serve }),
    draw: ({ context }) => {
      lcd.show(`Score ${context.score}`, `Lives ${context.lives}`);
      context.bricks.forEach((brick, at) => brick && matrix.set(at % 8, at >> 3, RED));
      for (let x = 0; x < 8; x++) if (covers(context, x)) matrix.set(x, PADDLE_ROW, GREEN);
      matrix.set(context.ball.x, context.ball.y, WHITE);
      matrix.show();
    },
  },
  guards: {
    isFlying: ({ context }) => context.ball.y < PADDLE_ROW - 1 || context.ball.dy < 0,
    meetsPaddle: ({ context }) => covers(context, context.ball.x),
    isLastLife: ({ context }) => context.lives === 1,
    isCaught: ({ context, event }) => covers(context, event.x),
    isCleared: ({ context }) => context.score === BRICKS,
  },
}).createMachine({
  id: 'breakout',
  context: () => ({
    ball: serve(),
    bricks: Array.from({ length: BRICKS }, () => true),
    paddle: 3,
    width: 2,
    lives: 3,
    score: 0,
  }),
  output: ({ context }) => ({ score: context.score, won: context.lives > 0 }),
  initial: 'playing',
  states: {
    playing: {
      type: 'parallel',
      entry: 'draw',
      always: { guard: 'isCleared', target: 'won' },
      on: { 'stick.up': 'paused' },
      states: {
        ball: {
          initial: 'serving',
          states: {
            serving: { on: { 'button.press': 'flying' } },
            flying: {
              invoke: { src: 'ticker' },
              on: {
                tick: [
                  { guard: 'isFlying', actions: ['fly', 'draw'] },
                  { guard: 'meetsPaddle', actions: ['bounce', 'draw'] },
                  { guard: 'isLastLife', target: '#breakout.lost', actions: 'loseLife' },
                  { target: 'serving', actions: ['loseLife', 'draw'] },
                ],
              },
            },
          },
        },
        paddle: {
          on: {
            'stick.left': { actions: ['slide', 'draw'] },
            'stick.right': { actions: ['slide', 'draw'] },
          },
          initial: 'narrow',
          states: {
            narrow: { on: { capsule: { guard: 'isCaught', target: 'wide' } } },
            wide: {
              entry: assign({ width: 3 }),
              exit: assign({ width: 2 }),
              after: { 6000: 'narrow' },
            },
          },
        },
        before: { type: 'history', history: 'deep' },
      },
    },
    paused: { entry: () => lcd.show('Paused', ''), on: { 'stick.up': 'playing.before' } },
    won: {
      entry: () => lcd.show('Cleared!', ''),
      after: { 1000: 'over' },
      on: { 'button.press': 'over' },
    },
    lost: { after: { 1000: 'over' } },
    over: { type: 'final' },
  },
});

export default {
  name: 'Breakout',
  key: 'br',
  icon: icon`######## ######## ........ ........ ....#... ........ ........ ..##....`,
  colour: BLUE,
  help: wrapped`Press to serve, and keep the ball up. Up pauses.`,
  places: 3,
  machine,
} satisfies Game;
