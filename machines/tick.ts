import { sendParent, setup } from 'xstate';

export type TickEvent = { type: 'tick' };

/** Its input is the period, in milliseconds. For another pace, invoke it again. */
export const tick = setup({
  types: {} as { context: { period: number }; input: number },
  actions: { tick: sendParent({ type: 'tick' }) },
  delays: { period: ({ context }) => context.period },
}).createMachine({
  id: 'tick',
  description: 'A heartbeat: one `tick` to its parent each period.',
  context: ({ input }) => ({ period: input }),
  tags: 'background',
  initial: 'waiting',
  states: {
    waiting: {
      after: { period: { target: 'waiting', reenter: true, actions: 'tick' } },
    },
  },
});
