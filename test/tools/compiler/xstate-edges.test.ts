// Whole programs that look at their own actors, under real XState and compiled.
import * as xstate from 'xstate';
import { toEspruino } from '../../../tools/compiler/espruino/index.ts';
import { compileCharts } from '../../../tools/compiler/index.ts';
import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { compile, makerIn, withImports } from './compare.ts';
import { printedOn } from './espruino/run.ts';
import { project } from './project.ts';

const SAY = `const say = (...values) => print(JSON.stringify(values));`;
const programOf = (source) => withImports(`${SAY}\n${source}`);

/** Timers stand still, and an error that nobody takes is thrown from one. */
function run(code): string[] {
  const lines = [];
  const timers = new Set();
  const setTimeout = (work) => (timers.add(work), work);
  const clearTimeout = (work) => timers.delete(work);
  const clock = { setTimeout, clearTimeout };
  const print = (line) => lines.push(line);
  const [, names = '', body] = /^(?:import \{([^}]*)\} from 'xstate';)?([^]*)/.exec(code);
  const createActor = (logic, options) => xstate.createActor(logic, { ...options, clock });
  const globals = { xstate: { ...xstate, createActor }, print, ...clock };
  const text = `const {${names.replace(' as ', ': ')}} = xstate;${body}`;
  const timeout = jest.spyOn(globalThis, 'setTimeout').mockImplementation(setTimeout);
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  try {
    new Function(...Object.keys(globals), text)(...Object.values(globals));
  } finally {
    [timeout, warn].forEach((spy) => spy.mockRestore());
  }
  return [...lines, `${timers.size} timers`];
}

const FAILING = `createMachine({ context: { n: 0 }, initial: 'a', states: {
  a: { on: { go: { target: 'b', actions: [assign({ n: 1 }), () => hooks.look()] } } },
  b: { always: { target: 'c', actions: [assign({ n: 2 }), () => hooks.fail()] } },
  c: {},
} })`;

/** Each has a part of what it must print, to show that it does what it means to. */
const PROGRAMS: Record<string, [source: string, part: string]> = {
  'during an event and after an error, the snapshot is the one from before': [
    `const hooks = {};
    const machine = ${FAILING};
    const actor = createActor(machine).start();
    const look = () => say(actor.getSnapshot().value, actor.getSnapshot().context, actor.getSnapshot().status === 'active');
    hooks.look = look;
    hooks.fail = () => { actor.subscribe({ error() {} }); throw 'broken'; };
    actor.send({ type: 'go' });
    look();`,
    '["a",{"n":0},false]',
  ],
  "a final state's output is worked out again for the machine's": [
    `let calls = 0;
    const machine = createMachine({ initial: 'a', output: ({ event }) => event.output, states: {
      a: { on: { end: 'z' } }, z: { type: 'final', output: () => ++calls } } });
    const actor = createActor(machine).start();
    actor.send({ type: 'end' });
    say(actor.getSnapshot().output, calls);`,
    '[2,2]',
  ],
  'a fixed event is one object, whether raised, sent or emitted': [
    `const count = (event) => say(event.type, (event.seen = (event.seen || 0) + 1));
    const machine = createMachine({
      invoke: { id: 'ear', src: fromCallback(({ receive }) => { receive(count); }) },
      on: {
        go: { actions: [raise({ type: 'raised' }), sendTo('ear', { type: 'sent' }), emit({ type: 'emitted' })] },
        raised: { actions: ({ event }) => count(event) },
      } });
    const actor = createActor(machine).start();
    actor.on('emitted', count);
    actor.send({ type: 'go' });
    actor.send({ type: 'go' });`,
    '["raised",2]\n["sent",2]\n["emitted",2]',
  ],
  'the program may send the events of `after` and `onDone` itself': [
    `const machine = createMachine({ id: 'm', initial: 'a', states: {
      a: { after: { 60000: 'b' } },
      b: { invoke: { id: 'job', src: fromCallback(() => {}), onDone: 'c' } },
      c: { entry: () => say('there') } } });
    const actor = createActor(machine).start();
    actor.send({ type: 'xstate.after.60000.m.a' });
    actor.send({ type: \`xstate.done.actor.\${'job'}\` });`,
    '["there"]\n0 timers',
  ],
  'a delay that gives no number is no delay': [
    `const machine = setup({ delays: { pause: ({ context }) => context.ms } }).createMachine({
      context: {}, initial: 'a',
      invoke: { id: 'ear', src: fromCallback(({ receive }) => { receive(({ type }) => say(type)); }) },
      states: {
        a: { on: { go: 'b' } },
        b: { after: { pause: { target: 'c', actions: raise({ type: 'on' }, { delay: () => '5' }) } } },
        c: { on: { on: { target: 'd', actions: sendTo('ear', { type: 'heard' }, { delay: 'pause' }) } } },
        d: {} } });
    const actor = createActor(machine).start();
    actor.subscribe(({ value }) => say(value));
    actor.send({ type: 'go' });`,
    '["heard"]\n["d"]\n0 timers',
  ],
  'an actor that is stopped before it starts can be started': [
    `const machine = createMachine({ entry: () => say('in'), on: { '*': { actions: ({ event }) => say(event.type) } } });
    const actor = createActor(machine);
    actor.stop();
    actor.send({ type: 'lost' });
    actor.start();
    actor.send({ type: 'heard' });`,
    '["in"]\n["heard"]',
  ],
  'an actor that is started again takes one transition for each event': [
    `const machine = createMachine({ initial: 'a', states: {
      a: { on: { go: { target: 'choice', actions: [() => say('go'), raise({ type: 'go' })] } } },
      choice: { always: 'a', on: { go: 'b' } },
      b: { invoke: { src: fromCallback(() => { say('child'); }) }, on: { go: 'a' } } } });
    const actor = createActor(machine).start();
    const step = () => (actor.send({ type: 'go' }), say(actor.getSnapshot().value, actor.getSnapshot().status));
    actor.stop();
    step();
    actor.start();
    actor.subscribe({ next: () => say('next'), complete: () => say('complete') });
    step(); step(); step();
    actor.stop();
    step();`,
    '["choice","stopped"]\n["b","stopped"]',
  ],
  'a chart resumes in a state that an `always` leaves at once': [
    `const machine = createMachine({ context: {}, initial: 'choice', states: { choice: { always: 'a' }, a: {} } });
    const snapshot = { status: 'active', value: 'choice', context: {}, children: {} };
    const actor = createActor(machine, { snapshot }).start();
    say(actor.getSnapshot().value);
    actor.send({ type: 'any' });
    say(actor.getSnapshot().value);`,
    '["choice"]\n["a"]',
  ],
  'an actor has `select`, `sessionId` and `system`': [
    `const machine = createMachine({ context: { n: 0 }, on: { up: { actions: assign({ n: ({ context }) => context.n + 1 }) } } });
    const actor = createActor(machine).start();
    const half = actor.select(({ context }) => context.n >> 1);
    half.subscribe(say);
    for (let turn = 0; turn < 4; turn++) actor.send({ type: 'up' });
    say(half.get(), typeof actor.sessionId, actor.system.get('none'));`,
    '[1]\n[2]\n[2,"string",null]',
  ],
  'a snapshot has `getMeta`, `tags` and `toJSON`': [
    `const machine = createMachine({ id: 'm', meta: { top: 1 }, initial: 'a', states: {
      a: { tags: ['lit', 'warm'], meta: 'first', initial: 'x', states: { x: { tags: 'lit' } }, on: { go: 'b' } }, b: {} } });
    const actor = createActor(machine).start();
    const look = (now) => say(now.getMeta(), [...now.tags], now.tags.has('lit'), JSON.parse(JSON.stringify(now)).tags);
    look(actor.getSnapshot());
    actor.send({ type: 'go' });
    look(actor.getSnapshot());
    say(JSON.stringify(actor.getPersistedSnapshot()).includes('tags'));`,
    '"m.a":"first"},["lit","warm"],true,["lit","warm"]]',
  ],
};

test.each(Object.entries(PROGRAMS))('%s', (_, [source, part]) => {
  const expected = run(programOf(source));
  expect(expected.join('\n')).toContain(part);
  expect(run(compileCharts(programOf(source)))).toEqual(expected);
});

onEachInterpreter('programs that look at their actors', (interpreter) => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, [source]) => {
    const code = toEspruino(`${compileCharts(programOf(source))};print('END');`);
    expect(await printedOn(interpreter, code)).toEqual(run(programOf(source)).slice(0, -1));
  });
});

test("a module's actor that has a subscriber shows the snapshot from before an event", () => {
  const seen = [];
  const look = () => seen.push([actor.getSnapshot().value, actor.getSnapshot().context.n]);
  const fail = () => {
    throw new Error('broken');
  };
  const actor = makerIn(compile(`const machine = ${FAILING};`), { hooks: { look, fail } })();
  actor.subscribe({ error: look });
  actor.start().send({ type: 'go' });
  expect(seen).toEqual([
    ['a', 0],
    ['a', 0],
  ]);
});

test('a listener finds the snapshot of the transition that emitted', () => {
  const actor = makerIn(
    compile(`const machine = createMachine({ initial: 'a', states: {
      a: { on: { go: { target: 'b', actions: emit({ type: 'gone' }) } } }, b: {} } });`),
  )();
  const seen = [];
  actor.subscribe({});
  actor.on('gone', () => seen.push(actor.getSnapshot().value));
  actor.start().send({ type: 'go' });
  expect(seen).toEqual(['b']);
});

describe('refusals', () => {
  async function refusalOf(lines: string[]): Promise<string> {
    const { build, local } = project({
      'main.js': withImports('').replace(/\n/g, '') + ['', ...lines].join('\n'),
    });
    return build().then(
      () => 'none',
      ({ message }) => local(message),
    );
  }
  const START = 'const actor = createActor(machine).start();';

  test.each([
    ['print(actor.logic);', 'an actor has no "logic"'],
    ['const { machine: its } = actor.getSnapshot(); print(its);', 'a snapshot has no "machine"'],
    ['actor.subscribe((now) => print(now._nodes));', 'a snapshot has no "_nodes"'],
  ])('%s', async (line, problem) => {
    const lines = ['const machine = createMachine({});', START, line, 'print({ logic: 1 }.logic);'];
    expect((await refusalOf(lines)).match(/main.js.*/g)).toEqual([
      `main.js:4: On the device, ${problem}.`,
    ]);
  });

  const racing = (rest: string) => [
    `const machine = createMachine({ id: 'm', initial: 'on', states: { off: {}, on: { type: 'parallel', states: {`,
    `  one: { initial: 'a', states: { h: { type: 'history' }, a: { on: { go: { target: 'h'${rest} } } } } },`,
    `  two: { on: { go: '#m.off' } } } } } });`,
    START,
  ];

  test('a step that would leave XState in no valid state, until its advice is taken', async () => {
    expect(await refusalOf(racing(''))).toMatch(/main.js:3: .*no valid state.*\n.*reenter: true/);
    expect(await refusalOf(racing(', reenter: true'))).toBe('none');
  });

  test.each([
    [`stopChild('pump')`, true],
    [`enqueueActions(({ enqueue }) => enqueue.stopChild('pump'))`, true],
    [`spawnChild(idle, { id: 'pmup' })`, false],
    [`enqueueActions(({ enqueue }) => enqueue.spawnChild(idle, { id: 'pmup' }))`, false],
    [`enqueueActions(({ enqueue }) => enqueue(spawnChild(idle, { id: 'pmup' })))`, false],
    [`assign({ ref: ({ spawn }) => spawn(idle, { id: 'pmup' }) })`, false],
  ])('a sendTo that names no invoke, beside %s', async (action, isRefused) => {
    const refusal = await refusalOf([
      `const idle = fromCallback(() => {});`,
      `const machine = createMachine({ invoke: { id: 'pump', src: idle }, entry: ${action},`,
      `  on: { drain: { actions: sendTo('pmup', { type: 'run' }) } } });`,
      START,
    ]);
    expect(refusal).toMatch(isRefused ? /main.js:\d: .*sendTo names "pmup"/ : /^none$/);
  });
});
