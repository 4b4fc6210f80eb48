import { compile, expectSameAsXstate } from './compare.ts';

const SAY = `const say = (word) => ({ context, event }) => log(word, context, event.type);`;

test('nested states exit inside out and enter outside in', async () => {
  const trace = await expectSameAsXstate(
    `${SAY} const traced = (name, rest) => ({ entry: say('in ' + name), exit: say('out ' + name), ...rest });
    const machine = createMachine(traced('root', { id: 'm', initial: 'a', on: { all: { target: '.b', reenter: true } }, states: {
      a: traced('a', { initial: { target: 'x', actions: say('initial') }, tags: 'first',
        on: { self: 'a', again: { target: 'a', reenter: true }, inner: '.y' },
        states: { x: traced('x', { on: { go: { target: '#m.b', actions: say('go') } } }), y: traced('y') } }),
      b: traced('b', { on: { go: 'a.y' } }),
    } }));`,
    ['self', 'again', 'go', 'go', 'self', 'inner', 'all', 'unknown', null, 'go'],
    { tags: ['first'], states: ['a', 'a.y', { a: 'x' }, 'b'] },
  );
  expect(trace).toMatch(/"out x".*\n.*"out a".*\n.*"go".*\n.*"in b"/);
});

test('a transition from a leaf records the history of the parent that it leaves', async () => {
  const trace = await expectSameAsXstate(
    `const machine = createMachine({ id: 'm', initial: 'on', states: {
      on: { initial: 'a', states: { a: { on: { next: 'b' } }, b: { on: { pause: '#m.off' } }, h: { type: 'history' } } },
      off: { on: { resume: 'on.h' } },
    } });`,
    ['next', 'pause', 'resume'],
  );
  expect(trace).toContain('"value":{"on":"b"}');
});

test('regions that share an event run all their exits before any entry', async () => {
  const regions = (type) => `${SAY} const machine = createMachine({ type: 'parallel', states: {
    one: { initial: 'a', states: { a: { exit: say('out a'), on: { go: 'b' } }, b: { entry: say('in b') } } },
    two: { initial: 'c', states: { c: { exit: say('out c'), on: { '${type}': 'd' } }, d: {} } },
  } });`;
  expect(await expectSameAsXstate(regions('go'), ['go'])).toMatch(
    /"out c".*\n.*"out a".*\n.*"in b"/,
  );
  await expectSameAsXstate(regions('*'), ['go']);
  await expectSameAsXstate(regions('other'), ['go', 'other']);
});

test('the code grows with the sum of the regions, and not with their product', () => {
  const sizeOf = (count) =>
    compile(`${SAY} const region = (n) => ({ initial: 'a', states: {
      a: { exit: say('a' + n), on: { go: 'b', quit: '#m.off' } },
      b: { entry: say('b' + n), on: { go: 'c' }, always: { guard: () => burn(), target: 'a' } },
      c: { type: 'final' },
    } });
    const states = { last: { type: 'history', history: 'deep' } };
    for (let n = 0; n < ${count}; n++) states['r' + n] = region(n);
    const machine = createMachine({ id: 'm', initial: 'on', states: {
      on: { type: 'parallel', states, onDone: 'off' },
      off: { on: { back: 'on.last' } },
    } });`).length;
  const [three, six, twelve] = [3, 6, 12].map(sizeOf);
  expect((twelve - six) / 6).toBeLessThan((1.3 * (six - three)) / 3);
});

test('a long way out of a state is kept apart from the transitions that repeat there', async () => {
  const source = (stay) => `${SAY} const machine = createMachine({ initial: 'a', states: {
    a: { on: { tick: { actions: ${stay} }, go: { target: 'b', actions: ['1', '2', '3', '4'].map(say) } } },
    b: {},
  } });`;
  const busy = source(`[say('x'), say('y')]`);
  expect([busy, source('[]')].map((it) => compile(it).includes('$leave_a'))).toEqual([true, false]);
  expect(await expectSameAsXstate(busy, ['tick', 'go', 'tick'])).toMatch(/"4".*"go"/);
});

test('a wildcard waits for the end of the step only if a raised event can reach it', async () => {
  const source = (type) => `const machine = createMachine({ on: {
    go: { actions: raise({ type: '${type}' }) },
    'k.*': { actions: raise({ type: 'late' }, { delay: 5 }) },
    late: { actions: () => log('late') },
  } });`;
  const isDeferred = (type) => compile(source(type)).includes('[$later');
  expect(['k', 'k.x', 'kx'].map(isDeferred)).toEqual([true, true, false]);
  expect(await expectSameAsXstate(source('k.x'), ['go', 10])).toContain('late');
});

test('every field of an assign sees the old context', async () => {
  const trace = await expectSameAsXstate(
    `const machine = createMachine({ context: ({ input }) => input, on: {
      swap: { actions: assign({ a: ({ context }) => context.b, b: ({ context }) => context.a }) },
      add: { actions: assign(({ context: { a }, event }) => ({ a: a + event.by, b: a })) },
    } });`,
    ['swap', { type: 'add', by: 5 }],
    { input: { a: 1, b: 2 } },
  );
  expect(trace).toContain('{"a":7,"b":2}');
});

test('a context that an action keeps does not change afterwards', async () => {
  const trace = await expectSameAsXstate(
    `const kept = [];
    const machine = createMachine({ context: { n: 0 }, on: {
      go: { actions: [({ context }) => { kept.push(context); log(kept); }, assign({ n: ({ context }) => context.n + 1 })] },
    } });`,
    ['go', 'go'],
  );
  expect(trace).toContain('[{"n":0},{"n":1}]');
});

test('guards combine, take params, and fall through to wildcards and parents', async () => {
  const trace = await expectSameAsXstate(
    `${SAY} const machine = setup({
      guards: { above: ({ event }, { least }) => event.n > least, odd({ event }) { const rest = event.n % 2; return rest; } },
    }).createMachine({ initial: 'a', on: { '*': { actions: say('any') } }, states: { a: { on: {
      'key.x': { guard: and(['odd', not({ type: 'above', params: { least: 5 } }), stateIn('a')]), actions: say('exact') },
      'key.*': { guard: or([{ type: 'above', params: ({ event }) => ({ least: event.n - 1 }) }]), actions: say('family') },
      muted: undefined,
    } } } });`,
    [
      { type: 'key.x', n: 3 },
      { type: 'key.x', n: 7 },
      { type: 'key', n: 1 },
      'key.y',
      'keys',
      'muted',
    ],
  );
  expect(trace.match(/"(exact|family|any)"/g).join()).toBe('"exact","family","family","any","any"');
});

test('effects of the initial transition wait for start, and see the context of their moment', async () => {
  const trace = await expectSameAsXstate(
    `${SAY} const count = assign({ n: ({ context }) => context.n + 1 });
    const machine = createMachine({ context: { n: 0 }, initial: 'a', states: {
      a: { entry: [say('a'), count, raise({ type: 'on' })], always: { guard: ({ context }) => context.n < 3, actions: [count, say('more')] }, on: { on: 'b' } },
      b: { entry: say('b') },
    } });`,
    [],
  );
  expect(trace).toMatch(/"creation".*\n.*"has".*\n.*"a",\{"n":0\}/);
});

test('timers run on named and computed delays, and die with their state or by cancel', async () => {
  const trace = await expectSameAsXstate(
    `${SAY} const machine = setup({ delays: { slow: ({ context }) => context.ms } }).createMachine({
      context: { ms: 70 }, initial: 'a',
      on: { arm: { actions: raise({ type: 'bang' }, { delay: 30, id: 'fuse' }) }, calm: { actions: cancel('fuse') }, bang: { actions: say('bang') } },
      states: { a: { after: { slow: 'b', 20: { actions: say('early') } }, on: { skip: 'b' } }, b: { after: { 50: 'a' } } },
    });`,
    [130, 'skip', 100, 'arm', 10, 'calm', 'arm', 100, null, 500],
  );
  expect(trace.match(/\d+,"bang"/g)).toEqual(['270,"bang"']);
});

test('a child gets input, trades events, and ends with output', async () => {
  const trace = await expectSameAsXstate(
    `const child = createMachine({ context: ({ input }) => ({ n: input }), output: ({ event }) => event.output, initial: 'a',
      entry: () => log('child starts'), exit: () => log('child ends'), states: {
      a: { on: { ping: { actions: sendParent(({ context }) => ({ type: 'pong', n: context.n })) }, end: 'z' } },
      z: { type: 'final', output: ({ context }) => context.n * 2 } } });
    const machine = createMachine({ initial: 'a', states: {
      a: { entry: [() => log('parent starts'), sendTo('kid', { type: 'ping' })],
        invoke: { id: 'kid', src: child, input: 21, onDone: { target: 'b', actions: ({ event }) => log(event) } },
        on: { pong: { actions: ({ event }) => log(event.n) }, end: { actions: forwardTo('kid') } } },
      b: { type: 'final' } } });`,
    ['end'],
  );
  expect(trace).toContain('"output":42');
});

test.each([
  [
    'takes it',
    `onError: { target: 'b', actions: ({ event }) => log(event.error.message) }`,
    '"boom"',
  ],
  ['fails too', '', '"failed"'],
])('when a callback throws, its parent %s', async (_, handler, outcome) => {
  const trace = await expectSameAsXstate(
    `const machine = createMachine({ initial: 'a', states: { b: {}, a: {
      on: { poke: { actions: forwardTo('bomb') }, hello: { actions: () => log('hello') } },
      invoke: [
        { src: fromCallback(({ sendBack }) => { sendBack({ type: 'hello' }); return () => log('disposed'); }) },
        { id: 'bomb', src: fromCallback(({ receive }) => receive(() => { throw new Error('boom'); })), ${handler} },
      ] } } });`,
    ['poke'],
  );
  expect(trace).toContain(outcome);
  expect(trace).toContain('disposed');
});

test('a chart made in a loop, with hundreds of states, works', async () => {
  const trace = await expectSameAsXstate(
    `const states = {};
    for (let at = 0; at < 200; at++) states['s' + at] = { on: { go: { target: 's' + ((at + 7) % 200), actions: assign({ from: () => at }) } } };
    const machine = createMachine({ context: {}, initial: 's0', states });`,
    Array(40).fill('go'),
  );
  expect(trace).toContain('{"from":73},"status":"active","value":"s80"');
});

test('a machine pays only for what it uses', () => {
  const code = compile(
    `const machine = createMachine({ initial: 'a', states: { a: { on: { go: 'b' } }, b: {} } });`,
  );
  expect(code).not.toMatch(/\$later|\$invoke|\$microsteps|\$xFromCallback|createMachine/);
});
