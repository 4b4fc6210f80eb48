// A machine whose costs are known, since each is so many turns of the same loop.
export const SOURCE = `import { assign, createMachine, sendTo, setup } from 'xstate';

function spin(turns: number) {
  let sum = 0;
  for (let turn = 0; turn < turns; turn++) sum += turn;
  return sum;
}

function quick(turns: number) {
  'jit';
  let sum = 0;
  for (let turn = 0; turn < turns; turn++) sum += turn;
  return sum;
}

const helper = createMachine({
  id: 'helper',
  context: () => ({ notes: [1, 2, 3, 4, 5] }),
  initial: 'idle',
  states: {
    idle: { on: { note: { target: 'busy', actions: assign({ notes: ({ context }) => context.notes.concat(6) }) } } },
    busy: { on: { rest: 'idle' } },
  },
});

export default setup({
  types: {} as { context: { sum: number; list: number[]; log: { bytes: Uint8Array; at: number } } },
  actors: { helper },
  actions: {
    unused: assign({ sum: ({ context }) => context.sum * 2 + context.list[0] + context.list[1] }),
    heavy: assign({ sum: () => spin(300) }),
    light: assign({ sum: () => spin(100) }),
    native: assign({ sum: ({ context }) => E.CRC32(context.log.bytes) }),
    library: assign({ sum: ({ context }) => new Set(context.list).size }),
    spread: assign({ list: ({ context }) => [...context.list.slice(1), 7] }),
    fast: assign({ sum: ({ context }) => quick(context.list.length * 20) + quick(1) }),
  },
  guards: {
    isReady: () => spin(200) > 0,
  },
}).createMachine({
  id: 'known',
  context: () => ({
    sum: 0,
    list: Array.from({ length: 50 }, (_, at) => at),
    log: { bytes: new Uint8Array(2600), at: 0 },
  }),
  invoke: [{ src: 'helper', id: 'a' }, { src: 'helper', id: 'b' }],
  on: {
    note: { actions: sendTo('a', { type: 'note' }) },
    never: { actions: 'unused' },
    nothing: { actions: assign({ sum: 0 }) },
    work: { guard: 'isReady', actions: ['heavy', 'light'] },
    native: { actions: 'native' },
    library: { actions: 'library' },
    spread: { actions: 'spread' },
    fast: { actions: 'fast' },
    nameless: { actions: assign({ sum: () => spin(50) }) },
  },
});
`;

export const lineOf = (text) => SOURCE.split('\n').findIndex((line) => line.includes(text)) + 1;
