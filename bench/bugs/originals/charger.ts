// A car charger. It asks the back office about each card, and a child machine meters the energy.
import type { Rules } from 'statecade';
import { assign, fromPromise, sendParent, setup } from 'xstate';

interface Card {
  holder: { name: string; plan: 'guest' | 'member' | 'fleet' };
  limit?: { kwh: number };
}
interface Context {
  maxAmps: number;
  amps: number;
  kwh: number;
  limitKwh: number;
  centsPerKwh: number;
  message: string;
}

const TARIFFS = { guest: 59, member: 39, fleet: 29 };
const USUAL_LIMIT_KWH = 40;
const LEAST_AMPS = 6;

const meter = setup({}).createMachine({
  id: 'meter',
  initial: 'counting',
  states: {
    counting: {
      after: { 30000: { target: 'counting', reenter: true, actions: sendParent({ type: 'kwh' }) } },
    },
  },
});

export default setup({
  types: {} as {
    input: { supply: 16 | 32 };
    context: Context;
    events:
      | { type: 'plug' }
      | { type: 'unplug' }
      | { type: 'card'; card: Card }
      | { type: 'throttle'; amps: number }
      | { type: 'kwh' };
  },
  actors: {
    meter,
    authorise: fromPromise(() => new Promise<boolean>((done) => setTimeout(() => done(true), 800))),
  },
  actions: { contactor: (_, isClosed: boolean) => digitalWrite(B3, isClosed) },
}).createMachine({
  id: 'charger',
  context: ({ input }) => ({
    maxAmps: input.supply,
    amps: input.supply,
    kwh: 0,
    limitKwh: USUAL_LIMIT_KWH,
    centsPerKwh: 0,
    message: '',
  }),
  initial: 'free',
  on: {
    unplug: '.free',
    throttle: {
      actions: assign({
        amps: ({ context, event }) => Math.max(LEAST_AMPS, Math.min(event.amps, context.maxAmps)),
      }),
    },
  },
  states: {
    free: { entry: assign({ kwh: 0, message: '' }), on: { plug: 'plugged' } },
    plugged: {
      on: {
        card: {
          target: 'authorising',
          actions: assign(({ event: { card } }) => ({
            centsPerKwh: TARIFFS[card.holder.plan],
            limitKwh: Math.max(1, Math.floor(card.limit?.kwh ?? USUAL_LIMIT_KWH)),
          })),
        },
      },
    },
    authorising: {
      invoke: {
        src: 'authorise',
        onDone: [{ guard: ({ event }) => event.output, target: 'charging' }, { target: 'refused' }],
        onError: { target: 'refused', actions: assign({ message: 'Offline' }) },
      },
      after: { 10000: 'refused' },
    },
    refused: { after: { 3000: 'plugged' } },
    charging: {
      entry: { type: 'contactor', params: true },
      exit: { type: 'contactor', params: false },
      invoke: { src: 'meter' },
      always: { guard: ({ context }) => context.kwh >= context.limitKwh, target: 'full' },
      on: { kwh: { actions: assign({ kwh: ({ context }) => context.kwh + 1 }) } },
    },
    full: {
      entry: assign({ message: ({ context }) => `${context.kwh * context.centsPerKwh} cents` }),
    },
  },
});

export const rules: Rules = {
  'the cable is live only while charging': ({ state, pin }) =>
    !pin('B3') || state.matches('charging'),
  'the current is within the supply': ({ state }) => state.context.amps <= state.context.maxAmps,
  'charging stops at the limit': ({ state }) => state.context.kwh <= state.context.limitKwh,
  'a card gets an answer': {
    whenever: ({ state }) => state.matches('authorising'),
    then: ({ state }) => !state.matches('authorising'),
    within: 15_000,
  },
};
