import { assign, setup } from 'xstate';
import { WHITE } from '../../drivers/colours.ts';
import type { InputEvent, StickEvent } from '../../drivers/events.ts';
import { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP } from '../../drivers/glyphs.ts';
import { lcd } from '../../drivers/hardware.ts';
import { icon } from '../icon.ts';
import { clamp, cycle, showIcon } from '../kit.ts';
import { playerName, setPlayerName } from '../save/settings.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const HINT = ARROW_UP + ARROW_DOWN + ARROW_LEFT + ARROW_RIGHT + ' press';

const PLAYER = icon`
  ...##...
  ..####..
  ..####..
  ...##...
  ........
  .######.
  ########
  ########`;

/** From a parent that has had something else on the displays. */
type RedrawEvent = { type: 'redraw' };

const withLetterMoved = (name: string, at: number, step: number): string =>
  name.substr(0, at) +
  ALPHABET[cycle(ALPHABET.indexOf(name[at]), step, ALPHABET.length)] +
  name.substr(at + 1);

export const nameEntry = setup({
  types: {} as { context: { name: string; cursor: number }; events: InputEvent | RedrawEvent },
  actions: {
    changeLetter: assign({
      name: ({ context, event }) =>
        withLetterMoved(context.name, context.cursor, -(event as StickEvent).step),
    }),
    moveCursor: assign({
      cursor: ({ context, event }) => clamp(context.cursor + (event as StickEvent).step, 0, 2),
    }),
    draw: ({ context }) =>
      lcd.show('Your name: ' + context.name, HINT.padEnd(11 + context.cursor) + '^'),
    drawIcon: () => showIcon(PLAYER, WHITE),
    saveName: ({ context }) => setPlayerName(context.name),
  },
}).createMachine({
  id: 'nameEntry',
  description: 'Asks for three characters, starting from the last name used.',
  context: () => ({ name: playerName(), cursor: 0 }),
  initial: 'choosingLetters',
  states: {
    choosingLetters: {
      entry: ['draw', 'drawIcon'],
      on: {
        'stick.up': { actions: ['changeLetter', 'draw'] },
        'stick.down': { actions: ['changeLetter', 'draw'] },
        'stick.left': { actions: ['moveCursor', 'draw'] },
        'stick.right': { actions: ['moveCursor', 'draw'] },
        redraw: { actions: ['draw', 'drawIcon'] },
        'button.press': { target: 'confirmed', actions: 'saveName' },
      },
    },
    confirmed: { type: 'final' },
  },
});
