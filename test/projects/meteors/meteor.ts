import { assign, enqueueActions, sendParent, setup, type ActorRefFrom } from 'xstate';

export const GROUND = 7;

/** One rock. It falls at its own pace, and tells the game where it is. */
export const meteor = setup({
  types: {} as {
    context: { id: string; x: number; y: number; pace: number };
    input: { id: string; pace: number };
    events: { type: 'shot'; x: number };
  },
  actions: {
    fall: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ y: context.y + 1 });
      enqueue.sendParent({ type: 'meteor.moved' });
    }),
    land: sendParent(({ context }) => ({ type: 'meteor.landed', id: context.id })),
    burst: sendParent(({ context }) => ({ type: 'meteor.burst', id: context.id })),
    rest: assign({ y: GROUND }),
  },
  guards: {
    isLow: ({ context }) => context.y === GROUND - 1,
    isInLine: ({ context, event }) => event.x === context.x,
  },
  delays: { pace: ({ context }) => context.pace },
}).createMachine({
  id: 'meteor',
  context: ({ input }) => ({ ...input, x: Math.floor(Math.random() * 8), y: 0 }),
  initial: 'falling',
  states: {
    falling: {
      after: {
        pace: [
          { guard: 'isLow', target: 'landed', actions: 'rest' },
          { target: 'falling', reenter: true, actions: 'fall' },
        ],
      },
      on: { shot: { guard: 'isInLine', target: 'burst' } },
    },
    landed: { entry: 'land' },
    burst: { entry: 'burst' },
  },
});

export type Meteor = ActorRefFrom<typeof meteor>;
