// From our export, through Stately's parser and an edit, back to the source's code.
import { writeFileSync } from 'node:fs';
import { and, assign, createActor, createMachine, not, setup } from 'xstate';
import { defaultSetup, machinesOf } from '../../../../targets/node/setup.ts';
import { testProject } from '../../../../targets/paths/test-project.ts';
import { projectOf } from '../../../../targets/project/index.ts';
import { statesOf, transitionsOf } from '../../../../tools/chart/model.ts';
import { fromStudio } from '../../../../tools/chart/studio/index.ts';
import { compileModule } from '../../../../tools/compiler/module.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { folderWith } from '../../../support/project.ts';
import { framesOf, throughStudio } from './support.ts';

const KETTLE = `
import { and, assign, fromPromise, not, raise, setup } from 'xstate';
const isFull = ({ context }) => context.cups >= 3;
const LOW = { cups: 1 };
export default setup({
  actions: { add: assign({ cups: ({ context }, more) => context.cups + more }) },
  guards: { over: ({ context }, { cups }) => context.cups > cups, isOpen: () => false },
  delays: { rest: ({ context }) => context.cups * 100 },
}).createMachine({
  id: 'kettle',
  context: { cups: 0, heat: 0, least: Infinity, pin: B3 },
  initial: 'idle',
  states: {
    idle: {
      on: {
        pour: [
          { guard: isFull, actions: assign({ least: ({ context }) => Math.min(context.least, 7) }) },
          { actions: { type: 'add', params: ({ event }) => event.cups } },
        ],
        sip: { guard: { type: 'over', params: LOW }, actions: { type: 'add', params: () => -1 } },
        boil: { guard: and([not('isOpen'), { type: 'over', params: { cups: 0 } }]), target: 'hot' },
      },
    },
    hot: {
      entry: [({ context }) => digitalWrite(context.pin, 1), () => digitalWrite(B4, 1)],
      invoke: {
        src: fromPromise(async ({ input }) => input * 30),
        input: ({ context }) => context.cups,
        onDone: { target: 'resting', actions: assign({ heat: ({ event }) => event.output }) },
      },
    },
    resting: {
      after: { rest: { actions: raise({ type: 'ready' }, { delay: () => 50 }) } },
      on: { ready: { guard: { type: 'over', params: { cups: 2 } }, target: 'done' } },
    },
    done: { type: 'final', output: ({ context }) => context.heat + 1 },
  },
  output: ({ event }) => event.output,
});
export const samples = { events: [{ type: 'pour', cups: 2 }] };`;

const EDITED = `
import { fromStudio } from 'statecade/studio';
import chart from './kettle.json';
import kettle from './kettle.js';
export * from './kettle.js';
export default fromStudio(chart, kettle, { actions: { whistle: () => digitalWrite(B5, 1) } });`;

const DAY = ['pour {"cups":2}', 'pour {"cups":2}', 'pour {"cups":2}', 'sip', 'boil']
  .map((event) => `send ${event}\nshow\n`)
  .join('')
  .concat('wait 349\nshow\nwait 1\nshow\n');

async function kettleAfter(edit) {
  const path = folderWith({ 'kettle.js': KETTLE, 'edited.js': EDITED });
  const [machine] = await projectOf({ file: path('kettle.js') }).charts();
  const json = JSON.stringify(throughStudio(machine), null, 2);
  writeFileSync(path('kettle.json'), edit(json));
  return path;
}

test('an edited chart runs with the code of its source, on the mock and compiled', async () => {
  const path = await kettleAfter((json) => {
    const chart = JSON.parse(
      json.replaceAll('"hot"', '"boiling"').replaceAll('"done"', '"served"'),
    );
    chart.states.resting.entry = { type: 'whistle' };
    return JSON.stringify(chart);
  });
  const before = await framesOf(path('kettle.js'), DAY);
  const after = await framesOf(path('edited.js'), DAY);
  expect(after.map(({ context }) => context)).toEqual(before.map(({ context }) => context));
  expect(after.at(-2).value).toBe('resting');
  expect(after.at(-1)).toMatchObject({
    value: 'served',
    output: 91,
    context: { cups: 3, heat: 90, least: 7 },
    pins: { B3: 1, B4: 1, B5: 1 },
  });
  expect(await framesOf(path('edited.js'), DAY, 'pico')).toEqual(after);
});

test('a name that was changed in Studio is refused with its line, by both', async () => {
  let line;
  const path = await kettleAfter((json) => {
    line = json.slice(0, json.indexOf('"isFull"')).split('\n').length;
    return json.replace('"isFull"', '"isFul"');
  });
  const message = new RegExp(`kettle.json, line ${line}, .*"isFul" has no .*Did you mean "isFull"`);
  await expect(projectOf({ file: path('edited.js') }).load()).rejects.toThrow(message);
  await expect(compileModule(path('edited.js'))).rejects.toThrow(message);
});

test("the source's rules are proved of the edited chart, or found to be broken by it", async () => {
  const source = `import { assign, createMachine } from 'xstate';
    const hasRoom = ({ context }) => context.n < 3;
    export default createMachine({
      context: { n: 0 },
      on: { add: { guard: hasRoom, actions: assign({ n: ({ context }) => context.n + 1 }) } },
    });
    export const rules = { 'it never spills': ({ state }) => state.context.n <= 3 };`;
  const path = folderWith({ 'kettle.js': source, 'edited.js': EDITED });
  const chart = throughStudio((await projectOf({ file: path('kettle.js') }).charts())[0]);
  async function statusOfRule() {
    writeFileSync(path('kettle.json'), JSON.stringify(chart));
    const project = projectOf({ file: path('edited.js') });
    await project.load();
    project.build = () => Promise.reject(new UserError('Not built.'));
    return (await testProject(project, [], { seed: 1, steps: 200 })).rules[0].status;
  }
  expect(await statusOfRule()).toBe('proved');
  delete chart.on.add.guard;
  expect(await statusOfRule()).toBe('broken');
});

const codeIn = (machine) => {
  const find = (kind) => (it) =>
    it && [machine.implementations[kind][it.type ?? it] ?? it, it.params ?? {}];
  return statesOf(machine.root).map((state) => ({
    id: state.id,
    output: state.output,
    context: state.config.context,
    actions: [state.config.entry ?? [], state.config.exit ?? []].flat().map(find('actions')),
    actors: state.invoke.map(({ id, src, input }) => [id, find('actors')(src), input]),
    transitions: transitionsOf(state).map(({ eventType, target, guard, actions }) => [
      [eventType, target?.map(({ id }) => id)],
      [find('guards')(guard), actions.map(find('actions'))],
    ]),
  }));
};

test.each(machinesOf(defaultSetup()).map((machine) => [machine.id, machine]))(
  'all the code of %s comes back to its place',
  (_, machine) => {
    expect(codeIn(fromStudio(throughStudio(machine), machine))).toEqual(codeIn(machine));
  },
);

const counter = (...entry) =>
  createMachine({ context: { n: 1 }, initial: 'a', states: { a: { entry } } });
const [double, addOne] = [(n) => n * 2, (n) => n + 1].map((change) =>
  assign({ n: ({ context }) => change(context.n) }),
);
const contextOf = (machine) => createActor(machine).getSnapshot().context;

test('code goes with its name when Studio reorders it, also on a second trip', () => {
  const source = counter(double, addOne);
  const chart = throughStudio(source);
  expect(chart.states.a.entry.map(({ type }) => type)).toEqual([
    'assign@a.entry#1of2',
    'assign@a.entry#2of2',
  ]);
  chart.states.a.entry.reverse();
  const edited = fromStudio(chart, source);
  expect(contextOf(edited)).toEqual({ n: 4 });
  expect(contextOf(fromStudio(throughStudio(edited), source))).toEqual({ n: 4 });
});

test('a name does not pass to other code when the source gains an action', () => {
  const chart = throughStudio(counter(double));
  expect(() => fromStudio(chart, counter(addOne, double))).toThrow('"assign@a.entry" has no');
});

test('a combined guard is called by what it says, so a change to that is refused', () => {
  const guards = { a: () => true, b: () => false };
  const source = setup({ guards }).createMachine({ on: { go: { guard: and(['a', not('b')]) } } });
  const chart = throughStudio(source);
  expect(chart.on.go.guard).toBe('and(a, not(b))');
  chart.on.go.guard = 'and(a, b)';
  expect(() => fromStudio(chart, source)).toThrow('"and(a, b)" has no implementation');
});

test("a guard's params are in its name, where they can be changed", () => {
  const over = jest.fn();
  const guard = { type: 'over', params: { n: 1 } };
  const source = setup({ guards: { over } }).createMachine({ on: { go: { guard } } });
  const chart = throughStudio(source);
  expect(chart.on.go.guard).toBe('over({"n":1})');
  chart.on.go.guard = 'over({"n": 2})';
  createActor(fromStudio(chart, source)).start().send({ type: 'go' });
  expect(over).toHaveBeenCalledWith(expect.anything(), { n: 2 });
});

test('params that were lost on the way are missed', () => {
  const entry = { type: 'heat', params: true };
  const source = setup({ actions: { heat() {} } }).createMachine({ entry, on: {} });
  expect(() => fromStudio({ entry: 'heat', on: {} }, source)).toThrow('always has params');
});

test('an actor that has several inputs must say which it means', () => {
  const invoke = [1, 2].map((input) => ({ src: 'child', input }));
  const source = setup({ actors: { child: createMachine({}) } }).createMachine({ invoke });
  const back = fromStudio(throughStudio(source), source);
  expect(back.root.invoke.map(({ input }) => input)).toEqual([1, 2]);
  expect(() => fromStudio({ invoke: { src: 'child', input: {} } }, source)).toThrow(
    'or call it "child@invoke#1of2" or "child@invoke#2of2"',
  );
});

test('a transition re-enters its state after the trip only if it did before', () => {
  const on = { stay: 'a', again: { target: 'a', reenter: true }, inner: '.b', byId: '#b' };
  const a = { on, initial: 'b', states: { b: { id: 'b' } } };
  const source = createMachine({ initial: 'a', states: { a } });
  const { root } = fromStudio(throughStudio(source), source);
  expect(transitionsOf(root.states.a).map(({ reenter }) => reenter)).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test("the chart's context wins, unless the source computes its own", () => {
  const chart = { context: { n: 5, more: 2 }, on: {} };
  const fixed = createMachine({ context: { n: 1, seen: new Set() } });
  expect(throughStudio(fixed).context).toEqual({ n: 1 });
  expect(contextOf(fromStudio(chart, fixed))).toEqual({ n: 5, more: 2, seen: new Set() });
  const computing = createMachine({ context: () => ({ n: 9 }), on: {} });
  expect(contextOf(fromStudio(throughStudio(computing), computing))).toEqual({ n: 9 });
  expect(() => fromStudio(chart, computing)).toThrow('these fields would be lost');
});
