import { setup } from 'xstate';
import { RED } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { lcd } from '../../drivers/hardware.ts';
import { showIcon } from '../kit.ts';
import { SAD_FACE } from './icons.ts';

export const fault = setup({
  types: {} as { context: { message: string }; events: InputEvent; input: string },
  actions: {
    draw: ({ context }) => {
      lcd.show(context.message, context.message.substr(16));
      showIcon(SAD_FACE, RED);
    },
  },
  delays: { readingTime: 5000 },
}).createMachine({
  id: 'fault',
  description: 'Shows an error that nothing caught, for five seconds or until a press.',
  context: ({ input }) => ({ message: input }),
  initial: 'showing',
  states: {
    showing: {
      entry: 'draw',
      after: { readingTime: 'closed' },
      on: { 'button.press': 'closed' },
    },
    closed: { type: 'final' },
  },
});
