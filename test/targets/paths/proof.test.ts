// When a rule is called proved, and machines that must not get that word.
import { machineTypesIn } from '../../../tools/compiler/types/index.ts';
import { joinWaits } from '../../../tools/explorer/subject.ts';
import { scenarioOf } from '../../../targets/paths/findings.ts';
import { proverOf } from '../../../targets/paths/proof/index.ts';
import { Values } from '../../../targets/paths/values/index.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { reportText } from '../../../targets/paths/report.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';
import { stepsOf, tested } from '../../support/tested.ts';

const IMPORTS = `import { assign, createMachine, fromCallback, fromPromise, sendTo, setup } from 'xstate';`;

const fileOf = (source, name = 'machine.js') =>
  folderWith({ [name]: `${IMPORTS}\n${source}` })(name);

/** The proof alone, with no search before it. A failure must happen again in a plain run. */
async function proving(source, { budget = 20_000, name } = {}) {
  const file = fileOf(source, name);
  const program = await bundleProgram(file);
  const types = await machineTypesIn(file, 'default', program.files);
  const values = new Values(program, types, []);
  // As a search would have learnt.
  values.noteOwn('full');
  const prove = proverOf(program, types, values, 1);
  const { failure, ...attempt } = prove(budget, () => {});
  if (failure) expect(() => replayed(program, scenarioOf(failure.path))).toThrow('is broken');
  const status = failure ? 'broken' : attempt.isComplete ? 'proved' : 'held';
  return { ...attempt, status, steps: failure && joinWaits(failure.path.steps) };
}

const NEVER_BAD = `export const rules = { safe: ({ state }) => !state.matches('bad') };`;
/** It breaks its rule if the guard ever holds. */
const guarded = (guard, before = '', more = '') => `${before}
export default createMachine({
  initial: 'good', ${more}
  states: { good: { on: { go: { guard: ${guard}, target: 'bad' } } }, bad: { on: { go: 'good' } } },
});
${NEVER_BAD}`;

describe('a small device', () => {
  const heater = (debounce, within) => `
pinMode(B4, 'input_pullup');
export default setup({
  actors: {
    door: fromCallback(({ sendBack }) => {
      const id = setWatch((e) => sendBack({ type: e.state ? 'opened' : 'closed' }), B4, { repeat: true, debounce: ${debounce} });
      return () => clearWatch(id);
    }),
  },
  actions: { heat: (_, isOn) => digitalWrite(B3, isOn) },
}).createMachine({
  invoke: { src: 'door' },
  initial: 'idle',
  states: {
    idle: { entry: { type: 'heat', params: false }, on: { closed: 'heating' } },
    heating: { entry: { type: 'heat', params: true }, on: { opened: 'idle' }, after: { 60000: 'idle' } },
  },
});
export const rules = {
  'the door stops it': { whenever: ({ pin }) => pin('B4'), then: ({ pin }) => !pin('B3') || !pin('B4'), within: ${within} },
};`;

  test('is proved, and the report says on what terms', async () => {
    const report = await tested(heater(20, 20), { steps: 1000 });
    expect(report.rules[0].status).toBe('proved');
    expect(reportText(report)).toMatch(
      /proved {2}the door stops it\nProved in every state .* if only the machine itself sends `closed`, `opened`\./,
    );
  });

  test('is caught when it is a millisecond late', async () => {
    const { rules } = await tested(heater(21, 20), { steps: 200 });
    expect(rules[0].status).toBe('broken');
  });

  test('is proved with a counter that is bounded, in as many states', async () => {
    const counter = `
export default createMachine({
  context: () => ({ n: 0 }),
  on: {
    up: { actions: assign({ n: ({ context }) => Math.min(9, context.n + 1) }) },
    down: { actions: assign({ n: ({ context }) => Math.max(0, context.n - 1) }) },
  },
});
export const rules = { digit: ({ state }) => state.context.n < 10 };`;
    expect(await proving(counter)).toMatchObject({ status: 'proved', states: 10 });
  });

  test('may keep the id of its own timer, and a file', async () => {
    const before = `let timer; const storage = require('Storage');
      function blink() {
        if (typeof timer === 'number') clearTimeout(timer);
        timer = setTimeout(() => storage.writeJSON('on', LED1.toggle()), 50);
      }`;
    expect(await proving(guarded('() => void blink()', before))).toMatchObject({
      status: 'proved',
    });
  });
});

describe('time', () => {
  test('an event that re-arms a timer outlasts a deadline', async () => {
    const lamp = (poke) => `
export default createMachine({
  initial: 'off',
  states: { off: { on: { press: 'on' } }, on: { after: { 1000: 'off' }, on: { press: ${poke} } } },
});
export const rules = {
  rests: { whenever: ({ state }) => state.matches('on'), then: ({ state }) => state.matches('off'), within: 1500 },
};`;
    expect(await proving(lamp('{}'))).toMatchObject({ status: 'proved' });
    expect(await proving(lamp(`{ target: 'on', reenter: true }`))).toMatchObject({
      status: 'broken',
    });
  });

  test('a race that one millisecond opens is found', async () => {
    const race = (ms) => `
const run = (ms) => ({ initial: 'a', states: { a: { after: { [ms]: 'b' } }, b: { after: { 1: 'c' } }, c: {} } });
export default createMachine({
  type: 'parallel',
  on: { idle: {} },
  states: {
    slow: run(7919),
    quick: { initial: 'off', states: { off: { on: { go: 'on' } }, on: run(${ms}) } },
  },
});
export const rules = { apart: ({ state }) => !state.matches({ slow: 'b', quick: { on: 'b' } }) };`;
    const { failures } = await tested(race(3000), { steps: 300 });
    expect(stepsOf(failures[0])).toEqual(['wait 4919', 'send go', 'wait 3000']);
    expect(await proving(race(7920))).toMatchObject({ status: 'proved' });
  });
});

test.each([
  ['a variable of the file', '() => ++n > 999', 'let n = 0;'],
  ['an object of the file', '() => seen.list.push(0) > 40', 'const seen = { list: [] };'],
  ['a closure', 'counter()', 'function counter(n = 0) { return () => (n += 1) > 40; }'],
  ['a method', '() => box.next() > 40', 'const box = ((n) => ({ next() { return ++n; } }))(0);'],
  ['a field of a function', 'function next() { return (next.n = (next.n ?? 0) + 1) > 40; }'],
  ['a field of a pin', '() => { const pin = B3; return (pin.n = (pin.n ?? 0) + 1) > 40; }'],
  [
    'a field of an actor',
    '({ context }) => (context.self.n = (context.self.n ?? 0) + 1) > 40',
    '',
    'context: ({ self }) => ({ self }),',
  ],
  ['what looks like a snapshot', '() => ++it.value > 40', 'const it = { machine: 1, value: 0 };'],
  ['a map', '() => seen.set(seen.size, 0).size > 40', 'const seen = new Map();'],
  ['a regular expression', `() => !next.test('a'.repeat(40))`, 'const next = /a/g;'],
  [
    'a function in the context',
    '({ context }) => context.next() > 40',
    '',
    'context: () => { let n = 0; return { next: () => ++n }; },',
  ],
  [
    "a callback actor's listener",
    '() => false',
    '',
    `on: { full: '.bad', one: { actions: sendTo('count', { type: 'one' }) } }, invoke: { id: 'count', src: fromCallback(({ receive, sendBack }) => {
      let n = 0;
      receive(() => ++n > 40 && sendBack({ type: 'full' }));
    }) },`,
  ],
  [
    'the number of boots',
    '() => boots > 5',
    `const boots = require('Storage').readJSON('n') ?? 1; require('Storage').writeJSON('n', boots + 1);`,
  ],
  [
    'whether two closures share a variable',
    '() => { a(1); const isShared = b(); a(0); return isShared; }',
    `const cell = (n = 0) => [0, 1].map(() => (to) => (to === undefined ? n : (n = to)));
     let [a] = cell(), [b] = cell();`,
    'on: { join: { actions: () => ([a, b] = cell()) } },',
  ],
])('state that hides in %s is followed until the rule breaks', async (_, ...parts) => {
  expect(await proving(guarded(...parts))).toMatchObject({ status: 'broken' });
});

test.each([
  ['the code reads the clock', '() => Date.now() < 0'],
  ['the code reads the clock', '() => false', 'setWatch((e) => e.time, B4);'],
  ['the code uses random numbers', '() => Math.random() > 1'],
  ['`go.to` has no type and no sample', '({ event }) => event.to === Infinity'],
  ['the analog pin A5 can have any level', '() => analogRead(A5) > 2'],
  [
    'the code uses `class`',
    '() => box.next() < 0',
    'const box = new (class { #n = 0; next() { return ++this.#n; } })();',
  ],
  ['the code uses `HIGH`', '() => ([HIGH] = [2]) < 0'],
  ['the code uses `globalThis.n`', '() => globalThis.n'],
  [
    '`ids` holds something',
    '() => ids.next().done',
    'const ids = (function* () { for (;;) yield; })();',
  ],
  ['`next` holds something', '() => next() < 0', 'const next = [].push.bind([], 0);'],
  ['the code reads the id of a timer', '() => setTimeout(() => {}, 5) < 0'],
  ['the input has no type', '() => false', '', 'context: ({ input }) => ({ isOn: !!input }),'],
  ['`*` takes events of any name', '() => false', '', `on: { '*': {} },`],
  ['a delay is no whole number', '() => false', '', 'after: { 0.5: {} },'],
  ['Storage may fill up', `() => void require('Storage').write('log', 'x'.repeat(4000))`],
  ['a promise can be left waiting', '() => false', 'new Promise((done) => setTimeout(done, 5));'],
])('there is no proof if %s', async (reason, ...parts) => {
  expect(await proving(guarded(...parts))).toMatchObject({
    status: 'held',
    obstacle: expect.stringContaining(reason),
  });
});

test('the report says how far it went when the budget runs out', async () => {
  const report = await tested(guarded('() => ++n < 0', 'let n = 0;'), { steps: 200 });
  expect(reportText(report)).toMatch(
    /held {2}safe\nHeld in \d+ states; no proof, since there are more states/,
  );
});

test.each([
  ['a rule changes something', '() => ++n > 0'],
  ['a rule reads B4, which the machine never uses', `({ pin }) => !pin('B4')`],
])('there is no proof if %s', async (reason, rule) => {
  const source = `let n = 0; export default createMachine({}); export const rules = { r: ${rule} };`;
  expect((await proving(source)).obstacle).toContain(reason);
});

test('a pin can change before the machine first reads it', async () => {
  const source = `
export default createMachine({
  initial: 'good',
  states: { good: { on: { go: [{ guard: () => digitalRead(B4), target: 'bad' }, 'done'] } }, bad: { type: 'final' }, done: { type: 'final' } },
});
${NEVER_BAD}`;
  expect((await proving(source)).steps).toContain('pin B4 1');
});

test('an event that no state takes can set off an `always`', async () => {
  const source = `
pinMode(B4, 'input');
export default createMachine({
  initial: 'idle',
  states: {
    idle: { on: { go: { guard: () => !digitalRead(B4), target: 'good' } } },
    good: { always: { guard: () => digitalRead(B4), target: 'bad' } },
    bad: {},
  },
});
${NEVER_BAD}`;
  expect(await proving(source)).toMatchObject({ status: 'broken' });
});

test.each(['setTimeout(spin, 0)', 'Promise.resolve().then(spin)'])(
  'a loop of %s ends the proof',
  async (again) => {
    const source = guarded('() => void spin()', `function spin() { ${again}; }`);
    const program = await bundleProgram(fileOf(source));
    const types = { input: [] };
    const attempt = proverOf(program, types, new Values(program, types, []), 1)(1000, () => {});
    expect(attempt.failure.error.message).toContain('do not come to rest');
  },
);

test('a failing actor is among the moves', async () => {
  const source = (onError) => `
export default createMachine({
  initial: 'idle',
  states: {
    idle: { on: { go: 'busy' } },
    busy: { invoke: { id: 'job', src: fromPromise(async () => 1), onDone: 'idle', onError: '${onError}' } },
    bad: { on: { go: 'idle' } },
  },
});
${NEVER_BAD}`;
  expect((await proving(source('bad'))).steps).toContain('fail job');
  expect(await proving(source('idle'))).toMatchObject({ status: 'proved' });
});

test('samples stand for all values, and the proof says so', async () => {
  const samples = `export const samples = { events: [{ type: 'go', to: 1 }] };`;
  expect(await proving(guarded('({ event }) => event.to > 1', samples))).toMatchObject({
    status: 'proved',
    assumptions: ['for your samples'],
  });
});

test.each([
  [`'a' | 'b'; on?: boolean; note: string`, { status: 'proved' }],
  [`'a' | 'b' | 'secret'; on?: boolean`, { status: 'broken' }],
  ['`s${string}`', { status: 'held' }],
  ['number', { obstacle: '`go.to` can be any number' }],
])('a payload of { to: %s }', async (type, outcome) => {
  const types = `types: {} as { events: { type: 'go'; to: ${type} } },`;
  const guard = `({ event }) => /^secret$/.test(event.to) && event.on === false`;
  expect(await proving(guarded(guard, '', types), { name: 'machine.ts' })).toMatchObject(outcome);
});
