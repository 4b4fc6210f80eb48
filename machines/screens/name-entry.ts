import { assign, setup } from 'xstate';
import { WHITE } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP } from '../../drivers/glyphs.ts';
import { lcd } from '../../drivers/hardware.ts';
import type { RedrawEvent } from '../events.ts';
import { icon } from '../icon.ts';
import { clamp, cycle, showIcon } from '../kit.ts';
import { playerName, setPlayerName } from '../save/settings.ts';
import { stickStep } from '../stick.ts';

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

const withLetterMoved = (name: string, at: number, step: number): string =>
  name.substr(0, at) +
  ALPHABET[cycle(ALPHABET.indexOf(name[at]), step, ALPHABET.length)] +
  name.substr(at + 1);

const changeLetter = { actions: [{ type: 'changeLetter', params: stickStep }, 'draw'] } as const;
const moveCursor = { actions: [{ type: 'moveCursor', params: stickStep }, 'draw'] } as const;

export const nameEntry = setup({
  types: {} as { context: { name: string; cursor: number }; events: InputEvent | RedrawEvent },
  actions: {
    changeLetter: assign({
      name: ({ context }, step: number) => withLetterMoved(context.name, context.cursor, -step),
    }),
    moveCursor: assign({
      cursor: ({ context }, step: number) => clamp(context.cursor + step, 0, 2),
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
        'stick.up': changeLetter,
        'stick.down': changeLetter,
        'stick.left': moveCursor,
        'stick.right': moveCursor,
        redraw: { actions: ['draw', 'drawIcon'] },
        'button.press': { target: 'confirmed', actions: 'saveName' },
      },
    },
    confirmed: { type: 'final' },
  },
});
