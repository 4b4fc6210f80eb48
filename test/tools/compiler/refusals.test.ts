import { compile } from './compare.ts';

const inState = (state) =>
  compile(
    `const machine = createMachine({ id: 'lamp', initial: 'lit', states: { lit: ${state} } });`,
  );

test.each([
  [`{ type: 'parallel' }`, 'has no regions'],
  [`{ history: true }`, 'default target'],
  [`{ initial: 'a', on: { go: { target: ['.a', '.b'] } }, states: { a: {}, b: {} } }`, 'not in'],
  [`{ entry: enqueueActions(() => {}) }`, 'enqueueActions'],
  [`{ entry: emit({ type: 'x' }) }`, 'emit'],
  [`{ entry: spawnChild('x') }`, 'spawnChild'],
  [`{ entry: assign({ ref: ({ spawn }) => spawn('x') }) }`, '"spawn" is not available'],
  [`{ entry: ({ self }) => self.send({ type: 'x' }) }`, '"self" is not available'],
  [`{ entry: (args) => log(args) }`, 'first argument as a whole'],
  [`{ entry: async () => {} }`, 'async'],
  [`{ entry: Math.random }`, 'wrap it in an arrow'],
  [`{ entry: sendTo('nobody', { type: 'x' }) }`, 'no invoke has that id'],
  [`{ entry: sendTo(() => 'x', { type: 'x' }) }`, 'computed target'],
  [`{ on: { go: { guard: 'isReady' } } }`, 'guard "isReady" has no implementation'],
  [`{ after: { soon: {} } }`, 'delay "soon" has no implementation'],
  [`{ invoke: { src: 'helper' } }`, 'actor "helper" has no implementation'],
  [`{ invoke: { src: fromPromise(() => {}) } }`, 'not promises'],
  [`{ invoke: { src: fromCallback(({ system }) => {}) } }`, 'only { input, sendBack, receive }'],
  [`{ invoke: { src: fromCallback(() => {}), systemId: 'x' } }`, 'systemId'],
  [`{ invoke: { src: fromCallback(() => {}), onSnapshot: {} } }`, 'onSnapshot'],
  [`{ entry: assign({ seen: new Set() }) }`, 'a Set cannot be stored'],
  [`(() => { let n = 0; return { entry: () => n++ }; })()`, 'changing variable "n"'],
])('%s is refused by machine, state and feature', (state, feature) => {
  expect(() => inState(state)).toThrow('Cannot compile machine "lamp", state "lit": ');
  expect(() => inState(state)).toThrow(feature);
});

test('XState cannot be called while the program runs', () => {
  expect(() => compile(`const machine = createMachine({ entry: () => log(assign({})) });`)).toThrow(
    `XState's "assign" is used while the program runs`,
  );
});

test('a machine that XState itself rejects gets XState’s reason', () => {
  expect(() => inState(`{ on: { go: 'nowhere' } }`)).toThrow(
    "Child state 'nowhere' does not exist",
  );
});
