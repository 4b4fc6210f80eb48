import { sendParent, setup } from 'xstate';

export const tick = setup({
  types: {} as { context: { period: number }; input: number },
  actions: { tick: sendParent({ type: 'tick' }) },
  delays: { period: ({ context }) => context.period },
}).createMachine({
  id: 'tick',
  description: "The snake's heartbeat: one `tick` to its parent each period.",
  context: ({ input }) => ({ period: input }),
  tags: 'background',
  initial: 'waiting',
  states: {
    waiting: {
      after: { period: { target: 'waiting', reenter: true, actions: 'tick' } },
    },
  },
});
