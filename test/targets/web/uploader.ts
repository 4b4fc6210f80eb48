// A machine with every kind of actor, written as in Stately's docs.
export const UPLOADER = `import { assign, createMachine, fromCallback, fromObservable, fromPromise, fromTransition, sendTo, setup, spawnChild } from 'xstate';

const never = () => new Promise(() => {});

const part = createMachine({
  id: 'part',
  context: ({ input }) => ({ number: input }),
  initial: 'sending',
  states: { sending: { on: { finish: 'sent' } }, sent: { type: 'final' } },
});

export default setup({
  actors: {
    login: fromPromise(never),
    checksum: fromPromise(never),
    quota: fromPromise(async () => (await fetch('http://127.0.0.1:9/quota')).json()),
    socket: fromCallback(() => {}),
    progress: fromObservable(() => ({ subscribe: (observer) => (observer.next(40), { unsubscribe() {} }) })),
    counter: fromTransition((state) => ({ count: state.count + 1 }), { count: 0 }),
    part,
  },
}).createMachine({
  id: 'uploader',
  context: { tries: 0 },
  invoke: [{ src: 'socket', input: 'north', onError: {} }, { src: 'progress' }, { src: 'counter', id: 'tally' }],
  on: {
    count: { actions: sendTo('tally', { type: 'add' }) },
    split: { actions: [1, 2, 3].map((input) => spawnChild('part', { id: 'part' + input, input })) },
    finish: { actions: [1, 2].map((number) => sendTo('part' + number, { type: 'finish' })) },
    sum: { actions: [1, 2].map((input) => spawnChild('checksum', { input })) },
    guess: { actions: spawnChild(fromPromise(never)) },
    ask: '.asking',
    pack: '.packing',
  },
  initial: 'connecting',
  states: {
    connecting: {
      entry: assign({ tries: ({ context }) => context.tries + 1 }),
      invoke: {
        src: 'login',
        input: ({ context }) => ({ user: 'ada', attempt: context.tries }),
        onDone: 'ready',
        onError: { target: 'connecting', reenter: true },
      },
    },
    asking: { invoke: { src: 'quota', onDone: 'ready', onError: 'offline' } },
    packing: { invoke: { src: fromPromise(never), onDone: 'ready' } },
    ready: {},
    offline: {},
  },
});`;
