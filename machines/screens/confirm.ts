import { assign, setup } from 'xstate';
import { RED } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { ARROW_RIGHT } from '../../drivers/glyphs.ts';
import { lcd } from '../../drivers/hardware.ts';
import { showIcon } from '../kit.ts';
import { isNewPush, stickStep } from '../stick.ts';
import { QUESTION } from './icons.ts';

export const confirm = setup({
  types: {} as {
    context: { verb: string; agreed: boolean };
    events: InputEvent;
    /** What is about to happen, in five letters. */
    input: string;
    output: boolean;
  },
  actions: {
    moveArrow: assign({ agreed: (_, step: number) => step > 0 }),
    draw: ({ context }) =>
      lcd.show(
        'are you sure?',
        context.verb +
          (context.agreed ? ':  No ' + ARROW_RIGHT + 'Yes' : ': ' + ARROW_RIGHT + 'No  Yes'),
      ),
    drawIcon: () => showIcon(QUESTION, RED),
  },
  // The push that opened the question may still be held, and must not answer it.
  guards: { isNewPush },
}).createMachine({
  id: 'confirm',
  description: 'Asks before something that cannot be undone. No is selected.',
  context: ({ input }) => ({ verb: input, agreed: false }),
  output: ({ context }) => context.agreed,
  initial: 'asking',
  states: {
    asking: {
      entry: ['draw', 'drawIcon'],
      on: {
        'stick.*': {
          guard: 'isNewPush',
          actions: [{ type: 'moveArrow', params: stickStep }, 'draw'],
        },
        'button.press': 'answered',
      },
    },
    answered: { type: 'final' },
  },
});
