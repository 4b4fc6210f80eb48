// A vending machine. All money is in cents, and the motor is on B3.
import type { Rules } from 'statecade';
import { assign, fromPromise, setup } from 'xstate';

type Item = 'water' | 'crisps' | 'chocolate';
interface Context {
  credit: number;
  stock: Record<Item, number>;
  choice: Item;
  paidIn: number;
  paidOut: number;
  takings: number;
  display: string;
}

const PRICES: Record<Item, number> = { water: 80, crisps: 120, chocolate: 150 };
const MOST_CREDIT = 500;

const canAfford = (credit: number, item: Item) => credit >= PRICES[item];

export default setup({
  types: {} as {
    context: Context;
    events:
      | { type: 'coin'; cents: 10 | 20 | 50 | 100 | 200 }
      | { type: 'choose'; item: Item }
      | { type: 'cancel' }
      | { type: 'service' };
  },
  actors: { turnSpiral: fromPromise(() => new Promise<void>((done) => setTimeout(done, 2000))) },
  actions: {
    motor: (_, isOn: boolean) => digitalWrite(B3, isOn),
    charge: assign(({ context: { credit, takings, stock, choice } }) => ({
      credit: credit - PRICES[choice],
      takings: takings + PRICES[choice],
      stock: { ...stock, [choice]: stock[choice] - 1 },
    })),
    refund: assign(({ context }) => ({ paidOut: context.paidOut + context.credit, credit: 0 })),
    refill: assign({ stock: { water: 4, crisps: 4, chocolate: 4 }, display: '' }),
  },
}).createMachine({
  id: 'vending',
  context: {
    credit: 0,
    stock: { water: 4, crisps: 4, chocolate: 4 },
    choice: 'water',
    paidIn: 0,
    paidOut: 0,
    takings: 0,
    display: '',
  },
  initial: 'ready',
  states: {
    ready: {
      on: {
        coin: {
          guard: ({ context, event }) => context.credit + event.cents <= MOST_CREDIT,
          actions: assign(({ context, event }) => ({
            credit: context.credit + event.cents,
            paidIn: context.paidIn + event.cents,
          })),
        },
        choose: [
          { guard: ({ context, event }) => context.stock[event.item] <= 0, target: 'soldOut' },
          {
            guard: ({ context, event }) => canAfford(context.credit, event.item),
            target: 'vending',
            actions: assign({ choice: ({ event }) => event.item }),
          },
        ],
        cancel: { actions: 'refund' },
        service: { actions: 'refill' },
      },
    },
    soldOut: { after: { 1500: 'ready' } },
    vending: {
      entry: { type: 'motor', params: true },
      exit: { type: 'motor', params: false },
      invoke: {
        src: 'turnSpiral',
        onDone: { target: 'ready', actions: ['charge', 'refund'] },
        onError: {
          target: 'jammed',
          actions: assign({ display: ({ event }) => `Jam: ${String(event.error)}` }),
        },
      },
      after: { 5000: 'jammed' },
    },
    jammed: { entry: 'refund', on: { service: { target: 'ready', actions: 'refill' } } },
  },
});

export const rules: Rules = {
  'credit is from 0 to 500': ({ state }) =>
    state.context.credit >= 0 && state.context.credit <= 500,
  'stock is never negative': ({ state }) =>
    Object.values<number>(state.context.stock).every((count) => count >= 0),
  'every cent is accounted for': ({ state: { context } }) =>
    context.paidIn === context.credit + context.paidOut + context.takings,
  'a jam keeps no money': ({ state }) => !state.matches('jammed') || state.context.credit === 0,
};
