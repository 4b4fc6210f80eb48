// A game that shows what it is sent and how long it has run, and fails when the stick goes down.
import { icon, lcd, now, RED, type Game } from 'statecade';
import { assign, fromCallback, setup } from 'xstate';

const machine = setup({
  actors: {
    beat: fromCallback(({ sendBack }) => {
      const timer = setInterval(() => sendBack({ type: 'beat' }), 1000);
      return () => clearInterval(timer);
    }),
  },
  actions: {
    hear: assign({
      heard: ({ context, event }) =>
        context.heard + (event.repeat ? '+' : event.type.split('.')[1][0]),
    }),
    count: assign({ beats: ({ context }) => context.beats + 1 }),
    draw: ({ context }) =>
      lcd.show(`${context.beats} at ${Math.round(now() - context.startedAt)}`, context.heard),
    fail: () => {
      throw new Error('a fault of its own');
    },
  },
}).createMachine({
  id: 'echo',
  // The firmware has members of the last three names, which the build must not shorten.
  context: () => ({ heard: '', beats: 0, startedAt: now(), b: 0, quiet: 0, lockTimeout: 0 }),
  entry: 'draw',
  invoke: { src: 'beat' },
  on: {
    beat: { actions: ['count', 'draw'] },
    'stick.down': { actions: 'fail' },
    'stick.*': { actions: ['hear', 'draw'] },
    'button.*': { actions: ['hear', 'draw'] },
  },
});

export default {
  name: 'Echo <b>',
  key: 'ec',
  icon: icon`#....... ........ ........ ........ ........ ........ ........ ........`,
  colour: RED,
  help: 'Push the stick.',
  places: 1,
  machine,
} satisfies Game;
