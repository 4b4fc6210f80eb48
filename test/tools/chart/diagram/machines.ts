import { createMachine, fromPromise } from 'xstate';
import { createConsole } from '../../../../machines/console.ts';
import { machinesUnder } from '../../../../tools/chart/model.ts';
import { cartridgeOf, defaultSetup } from '../../../../targets/node/setup.ts';

/** A game of the user's is not held to these charts' sizes. */
const games = ['snake', 'jormungandr', 'simon', 'colorMemory', 'sithJediEwok'];

export const builtIn = machinesUnder(
  createConsole(cartridgeOf({ ...defaultSetup(), games }).games),
);

/** Has what a user's game may have, and no built-in chart does. */
export const player = createMachine({
  id: 'player',
  initial: 'off',
  on: { reset: '.off', party: { target: ['.on.sound.loud', '.on.light.lit'] } },
  states: {
    off: { on: { power: 'on', resume: 'on.last' }, after: { 500: 'gone' } },
    on: {
      type: 'parallel',
      on: { power: 'off' },
      onDone: 'gone',
      states: {
        last: { type: 'history', history: 'deep' },
        sound: {
          initial: 'quiet',
          states: {
            quiet: { on: { up: 'loud', louder: 'loud' } },
            loud: { on: { down: 'quiet', up: { target: '#player.on', reenter: true } } },
          },
        },
        light: {
          initial: 'dark',
          states: {
            dark: {
              entry: () => {},
              invoke: {
                id: 'warmUp',
                src: fromPromise(async () => 1),
                onDone: 'lit',
                onError: '#player.off',
              },
            },
            lit: { type: 'final' },
          },
        },
      },
    },
    gone: { type: 'final' },
  },
});
