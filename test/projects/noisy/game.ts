// A game that logs, and fails when the stick goes down.
import { icon, lcd, matrix, RED, tick, type Game } from 'statecade';
import { assign, log, setup } from 'xstate';

function livesOf(player) {
  return player.stats.lives;
}

const machine = setup({
  actors: { tick },
  actions: {
    count: assign({ ticks: ({ context }) => context.ticks + 1 }),
    stray: assign({ column: () => Math.floor(Math.random() * 8) }),
    draw: ({ context }) => {
      lcd.show(`Ticks ${context.ticks}`, `Turned at ${context.turnedAt}`);
      matrix.set(context.column, context.ticks % 8, RED);
      matrix.show();
    },
    turn: assign({ turnedAt: ({ context }) => context.ticks }),
    report: ({ context }) => console.log('turned', { column: context.column >= 0 }),
    showLives: ({ context }) => lcd.print(1, 0, `${livesOf(context.player)}`),
  },
}).createMachine({
  id: 'noisy',
  context: { ticks: 0, turnedAt: 0, column: 0, player: {} },
  invoke: { src: 'tick', input: 130 },
  on: {
    tick: { actions: ['count', 'draw'] },
    'stick.up': { actions: log('going up') },
    'stick.down': { actions: 'showLives' },
  },
  initial: 'left',
  states: {
    left: {
      after: { 170: { target: 'left', reenter: true, actions: 'stray' } },
      on: { 'stick.right': { target: 'right', actions: ['turn', 'report'] } },
    },
    right: { on: { 'stick.left': { target: 'left', actions: 'turn' } } },
  },
});

export default {
  name: 'Noisy',
  key: 'no',
  icon: icon`#....... ........ ........ ........ ........ ........ ........ ........`,
  colour: RED,
  help: 'None',
  places: 1,
  machine,
} satisfies Game;
