import { compile } from './compare.ts';
import { project } from './project.ts';

const inState = (state) =>
  compile(
    `const machine = createMachine({ id: 'lamp', initial: 'lit', states: { lit: ${state} } });`,
  );

test.each([
  [`{ type: 'parallel' }`, 'has no regions'],
  [`{ history: true }`, 'default target'],
  [`{ initial: 'a', on: { go: { target: ['.a', '.b'] } }, states: { a: {}, b: {} } }`, 'not in'],
  [`{ entry: Math.abs }`, 'Wrap it in an arrow'],
  [`{ entry: raise('go') }`, 'Write { type: "go" }'],
  [`{ entry: sendTo('nobody', { type: 'x' }) }`, 'no invoke has that id'],
  [`{ on: { go: { guard: 'isReady' } } }`, 'guard "isReady" has no implementation'],
  [`{ after: { soon: {} } }`, 'delay "soon" has no implementation'],
  [`{ invoke: { src: 'helper' } }`, 'actor "helper" has no implementation'],
  [`{ invoke: { src: fromObservable(() => {}) } }`, 'Use fromCallback'],
  [`{ entry: assign({ seen: new Set() }) }`, 'a Set cannot be stored'],
  [`{ entry: assign({ probe: { get now() { return 1; } } }) }`, '"now" is a getter'],
  [`{ type: 'final', output: { get now() { return 1; } } }`, '"now" is a getter'],
  [`{ entry: assign({ key: Symbol() }) }`, 'no symbol values'],
  [`(() => { let n = 0; return { entry: () => n++ }; })()`, 'changing variable "n"'],
])('%s is refused by machine, state and feature', (state, feature) => {
  expect(() => inState(state)).toThrow('Cannot compile machine "lamp", state "lit": ');
  expect(() => inState(state)).toThrow(feature);
});

test.each([
  [
    `const machine = createMachine({ entry: () => log(createMachine({})) });`,
    `"createMachine" is used while the program runs`,
  ],
  [
    `const machine = createMachine({}); createActor(machine, { inspect() {} });`,
    'no "inspect" option',
  ],
  [
    `const machine = createMachine({}); print(() => machine.provide({}));`,
    `A machine's "provide" is used while`,
  ],
  [`const machine = createMachine({ on: { go: 'nowhere' } });`, 'target "nowhere"'],
  [`const machine = createMachine({ entry: assign({ pin: LED1 }) });`, 'LED1 is not defined'],
  [
    `const machine = createMachine({ entry: assign({ seed: Math.random() }) });`,
    'depends on Math.random() or the clock',
  ],
  [
    `const born = Date.now(); const machine = createMachine({ entry: assign({ born }) });`,
    'depends on Math.random() or the clock',
  ],
  [
    `let id = 0; const next = () => ++id; const machine = createMachine({ entry: [assign({ id: next() }), () => log(next())] });`,
    'changes "id"',
  ],
  [
    `const next = ((id) => () => ++id)(0); const first = assign({ id: next() }); const machine = createMachine({ entry: [first, () => log(next())] });`,
    'changes "next"',
  ],
  [
    `let ms = 5; if (digitalRead(B1)) ms = 9; const machine = createMachine({ after: { [ms]: {} } });`,
    'may change "ms"',
  ],
  [
    `const store = ((items) => ({ all: () => items }))([]); const machine = createMachine({ entry: assign({ items: store.all() }) });`,
    'shared with a closure',
  ],
])('%s is refused', (source, message) => {
  expect(() => compile(source)).toThrow(message);
});

test('a machine that the program does not use is not judged', () => {
  const unused = `const spare = createMachine({ on: { go: { guard: 'unknown' } } });`;
  expect(compile(`${unused} const machine = createMachine({});`)).not.toContain('spare');
});

test('every refusal comes at once, each with its line', async () => {
  const { build, local } = project({
    'main.js': `import { createActor, createMachine, sendTo } from 'xstate';
      const child = createMachine({ id: 'child', after: { soon: {} } });
      const machine = createMachine({ id: 'main', initial: 'a', invoke: { src: child }, states: {
        a: {
          entry: sendTo('nobody', { type: 'x' }),
          on: {
            go: { guard: 'isReady' },
          },
        },
      } });
      createActor(machine, { clock: {} }).start();`,
  });
  const message = await build().catch((error) => local(error.message));
  expect(message.match(/main\.js:\d+: .*?"\w+"/g)).toEqual([
    'main.js:2: Cannot compile machine "child"',
    'main.js:5: Cannot compile machine "main"',
    'main.js:7: Cannot compile machine "main"',
    'main.js:11: createActor has no "clock"',
  ]);
});
