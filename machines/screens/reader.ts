import { assign, setup } from 'xstate';
import type { InputEvent } from '../../drivers/events.ts';
import { lcd } from '../../drivers/hardware.ts';
import { cycle } from '../kit.ts';
import { stickStep } from '../stick.ts';

const scroll = {
  guard: 'isTooLong',
  target: '.paused',
  actions: { type: 'scroll', params: stickStep },
} as const;

export const reader = setup({
  types: {} as { context: { lines: string[]; top: number }; events: InputEvent; input: string[] },
  actions: {
    scrollOn: assign({ top: ({ context }) => cycle(context.top, 1, context.lines.length) }),
    scroll: assign({
      top: ({ context }, step: number) => cycle(context.top, step, context.lines.length),
    }),
    draw: ({ context }) =>
      lcd.show(context.lines[context.top], context.lines[context.top + 1] ?? ''),
  },
  guards: { isTooLong: ({ context }) => context.lines.length > 2 },
  delays: { readingTime: 1300 },
}).createMachine({
  id: 'reader',
  description: 'Scrolls text by itself, until the player takes over with up and down.',
  context: ({ input }) => ({ lines: input, top: 0 }),
  initial: 'rolling',
  on: {
    'stick.up': scroll,
    'stick.down': scroll,
  },
  states: {
    rolling: {
      entry: 'draw',
      after: {
        readingTime: { guard: 'isTooLong', target: 'rolling', reenter: true, actions: 'scrollOn' },
      },
    },
    paused: { entry: 'draw' },
  },
});
