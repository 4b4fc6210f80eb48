import {
  bestScore,
  buzzer,
  clamp,
  GREEN,
  HORIZONTAL,
  icon,
  lcd,
  matrix,
  random,
  RED,
  tune,
  wrapped,
  type Game,
  type InputEvent,
  type Result,
  type StickEvent,
} from 'statecade';
import { assign, setup } from 'xstate';

interface Context {
  x: number;
  y: number;
  prey: { x: number; y: number };
  score: number;
}

const machine = setup({
  types: {} as { context: Context; events: InputEvent; output: Result },
  actions: {
    move: assign(({ context }, { direction, step }: StickEvent) =>
      direction & HORIZONTAL
        ? { x: clamp(context.x + step, 0, 7) }
        : { y: clamp(context.y + step, 0, 7) },
    ),
    score: assign({
      score: ({ context }) => context.score + 1,
      // In any column but the player's.
      prey: ({ context }) => ({ x: (context.x + 1 + random(7)) % 8, y: random(8) }),
    }),
    draw: ({ context }) => {
      lcd.show(`Score ${context.score}`, `Best ${bestScore()}`);
      matrix.set(context.prey.x, context.prey.y, RED);
      matrix.set(context.x, context.y, GREEN);
      matrix.show();
    },
    cheer: () => buzzer.play(tune`G5 C6`, 60),
    sigh: () => {
      lcd.print(1, 0, 'It got away');
      buzzer.play(tune`E4 D4 C4`, 150);
    },
  },
  guards: {
    isCaught: ({ context: { x, y, prey } }) => x === prey.x && y === prey.y,
  },
  delays: {
    patience: ({ context }) => Math.max(1500, 5000 - 200 * context.score),
  },
}).createMachine({
  id: 'chase',
  context: { x: 2, y: 4, prey: { x: 4, y: 4 }, score: 0 },
  output: ({ context }) => ({ score: context.score }),
  initial: 'chasing',
  states: {
    chasing: {
      entry: 'draw',
      on: {
        'stick.*': { actions: [{ type: 'move', params: ({ event }) => event }, 'draw'] },
      },
      always: { guard: 'isCaught', target: 'chasing', reenter: true, actions: ['score', 'cheer'] },
      after: { patience: 'escaped' },
    },
    escaped: { entry: 'sigh', after: { 1000: 'over' } },
    over: { type: 'final' },
  },
});

export default {
  name: 'Chase',
  // Its scores are saved under these two letters, so no other game on the console may have them.
  key: 'ch',
  icon: icon`
    ........
    ......#.
    ........
    ....#...
    ...#....
    ###.....
    ###.....
    ###.....`,
  colour: GREEN,
  help: wrapped`Steer to the other dot before it gets away. Each catch leaves less time.`,
  places: 5,
  leavesOnPress: true,
  machine,
} satisfies Game;
