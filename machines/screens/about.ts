import { forwardTo, setup } from 'xstate';
import { PURPLE } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { cartridge } from '../cartridge.ts';
import { showIcon } from '../kit.ts';
import { INFORMATION } from './icons.ts';
import { reader } from './reader.ts';

export const about = setup({
  types: {} as { events: InputEvent },
  actors: { reader },
  actions: {
    drawIcon: () => showIcon(INFORMATION, PURPLE),
    toReader: forwardTo('text'),
  },
}).createMachine({
  id: 'about',
  description: "The product's name and version, and who made this console.",
  initial: 'reading',
  states: {
    reading: {
      entry: 'drawIcon',
      invoke: { id: 'text', src: 'reader', input: () => cartridge.about.split('\n') },
      on: {
        'stick.*': { actions: 'toReader' },
        'button.press': 'closed',
      },
    },
    closed: { type: 'final' },
  },
});
