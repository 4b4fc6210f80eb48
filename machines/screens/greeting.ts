import { assign, setup } from 'xstate';
import { GREEN } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { lcd } from '../../drivers/hardware.ts';
import { icon } from '../icon.ts';
import { showIcon } from '../kit.ts';
import { playerName, playTheme } from '../save/settings.ts';

/** A strip that scrolls up through the matrix, a row a frame. */
const SLITHERING = icon`
  ........
  ........
  ........
  ........
  ........
  ........
  ..#.#...
  ...#....
  ..###...
  .#.#.#..
  .#####..
  ..###...
  ...##...
  ....##..
  .....##.
  .....##.
  ....##..
  ..###...
  .##.....
  .##.....
  ..##....
  ...##...
  .....#..`;
const LAST_FRAME = 15;

export const greeting = setup({
  types: {} as { context: { frame: number }; events: InputEvent },
  actions: {
    welcome: () => lcd.show('Welcome to snake', '    Hi, ' + playerName() + '!'),
    playTheme: () => playTheme(),
    nextFrame: assign({ frame: ({ context }) => context.frame + 1 }),
    drawFrame: ({ context }) => showIcon(SLITHERING.substr(context.frame, 8), GREEN),
  },
  guards: { isLastFrame: ({ context }) => context.frame === LAST_FRAME },
  delays: { frame: 125 },
}).createMachine({
  id: 'greeting',
  description: 'Two seconds of animation and the theme tune.',
  context: { frame: 0 },
  entry: ['welcome', 'playTheme'],
  initial: 'slithering',
  states: {
    slithering: {
      entry: 'drawFrame',
      after: {
        frame: [
          { guard: 'isLastFrame', target: 'finished' },
          { target: 'slithering', reenter: true, actions: 'nextFrame' },
        ],
      },
      on: { 'button.press': 'finished' },
    },
    finished: { type: 'final' },
  },
});
