// Machines that are easy to compile wrongly. Each has its steps, and a part of what XState prints.

/** A machine whose event `go` assigns `r`. */
const computing = (update, context = '', before = '') =>
  `${before}\nconst machine = createMachine({ context: { r: 0, ${context} }, on: { go: { actions: assign({ r: ${update} }) } } });`;
const acting = (actions, before = '', more = '') =>
  `${before}\nconst machine = createMachine({ context: { n: 0 }, on: { go: { actions: ${actions} } }, ${more} });`;

const NAMES = {
  'a parameter is called $c': [
    computing('({ context }) => [5].map(($c) => $c + context.n)', 'n: 2'),
    ['go'],
    '"r":[7]',
  ],
  'top-level names are the runtime’s': [
    computing(
      '({ event }) => [$a, $e, $send(), event.type]',
      '',
      'let $a = 1, $e = 2; const $send = () => $a++;',
    ),
    ['go', 'go'],
    '"r":[2,2,2,"go"]',
  ],
  'fields start with $': [
    computing(
      '({ context }) => Object.keys(context.bill).concat(context.bill.$state)',
      'bill: { $state: 4, $total: 5 }',
    ),
    ['go'],
    '["$state","$total",4]',
  ],
  'outside data is asked for a field that the runtime has too': [
    computing(
      `() => ['$mail', '$ref'].map((it) => JSON.parse('{"' + it + '":1}')).map((it) => ['$mail' in it, '$ref' in it])`,
    ),
    ['go'],
    '[[true,false],[false,true]]',
  ],
  'an event starts with $': [
    `const machine = createMachine({ initial: 'a', states: { a: { on: { '$reset': 'b' } }, b: { on: { $undo: 'c' } }, c: { entry: () => log('both') } } });`,
    ['$reset', '$undo'],
    'both',
  ],
  'the program has its own Object and setTimeout': [
    `const Object = 'mine', setTimeout = () => log(Object);
    const machine = createMachine({ initial: 'a', states: { a: { after: { 5: { target: 'b', actions: () => setTimeout() } } }, b: {} } });`,
    [10],
    '"mine"',
  ],
  'text looks like generated code': [acting(`() => log('$c $e \x03; $later(')`), ['go'], '$later('],
  'states are named outside ASCII': [
    `const machine = createMachine({ initial: 'tôt', states: { tôt: { on: { go: 'après' } }, après: { initial: 'x', states: { x: {} } } },
      on: { ask: { guard: stateIn({ après: 'x' }), actions: () => log('inside') } } });`,
    ['go', 'ask'],
    '"inside"',
  ],
  'actions and children are named as Espruino’s methods are': [
    `const machine = setup({ actions: { on: () => log('on') }, actors: { length: fromCallback(() => log('child')) } }).createMachine({
      on: { go: { actions: enqueueActions(({ enqueue }) => { enqueue('on'); enqueue('emit'); enqueue.stopChild('clone'); enqueue.spawnChild('length', { id: 'toString' }); }) } } });`,
    ['go'],
    '"child"',
  ],
};

const INLINING = {
  'a default is an object': [
    computing("({ event: { marks = [] } }) => { marks.push('x'); return marks; }"),
    ['go'],
    '"r":["x"]',
  ],
  'a destructured field changes before its use': [
    computing(
      '({ context: { at: { x } } }) => [nudge(), x]',
      'at',
      'const at = { x: 1 }; const nudge = () => ++at.x;',
    ),
    ['go'],
    '"r":[2,1]',
  ],
  'a field of the event changes before its use': [
    acting(
      '[({ event }) => { last = event; }, ({ event: { n } }) => { last.n = 9; log(n); }]',
      'let last;',
    ),
    [{ type: 'go', n: 1 }],
    '[0,1]',
  ],
  'a method reads the context in the middle of an assign': [
    `const machine = createMachine({ context: { n: 3, r: 0, square() { return this.n * this.n; } },
      on: { go: { actions: assign({ n: 4, r: ({ context }) => context.square() }) } } });`,
    ['go'],
    '"r":9',
  ],
  'a parameter is reassigned': [
    acting('({ context: { n } }) => { n += 2; log(n); }'),
    ['go'],
    '[0,2]',
  ],
  'the arguments are passed on whole': [
    acting(
      '(args) => report(args)',
      'const report = ({ context, self }) => log(context, typeof self.send);',
    ),
    ['go'],
    '"function"',
  ],
  'the arguments have a rest': [
    acting('({ context, ...rest }) => log(rest.event.type)'),
    ['go'],
    '[0,"go"]',
  ],
  'a function uses `arguments`': [
    acting('function () { log(arguments[0].context); }'),
    ['go'],
    '[0,{"n":0}]',
  ],
  'a function is held by a closure’s owner': [
    acting(
      '[counter.add, counter.add, () => log(counter.read())]',
      'const counter = (() => { let n = 0; return { add: () => n++, read: () => n }; })();',
    ),
    ['go'],
    '[0,2]',
  ],
  'an action writes to the context': [
    acting('({ context }) => { context.n++; }'),
    ['go', 'go'],
    '"n":2',
  ],
  'an async action reads the context later': [
    acting('[async ({ context }) => { await null; log(context.n); }, assign({ n: 5 })]'),
    ['go'],
    '[0,0]',
  ],
  'a sent value is changed by a later action': [
    acting(
      "[sendTo('ear', () => ({ type: 'x', n: level })), () => { level++; }]",
      'let level = 1;',
      "invoke: { id: 'ear', src: fromCallback(({ receive }) => receive((event) => log(event.n))) }",
    ),
    ['go'],
    '[0,1]',
  ],
};

const VALUES = {
  'an array with empty slots is in a branch that is not taken': [
    computing(
      '({ event }) => (event.x ? [1, , event.x].map((it) => it + 1).join() + [, ,].length : 5)',
    ),
    ['go', { type: 'go', x: 3 }],
    '"r":"2,,42"',
  ],
  'an array has empty slots': [
    computing('({ context }) => context.slots.length', 'slots: new Array(6)'),
    ['go'],
    '"r":6',
  ],
  'a factory’s array has empty slots': [
    `const sized = (size) => createMachine({ context: { r: 0 }, on: { go: { actions: { type: 'count', params: new Array(size) } } } });
    const machine = sized(6).provide({ actions: { count: (_, slots) => log(slots.length) } });`,
    ['go'],
    '[0,6]',
  ],
  'the context holds a getter': [
    `let volts = 1;
    const probe = { get volts() { return volts; } };
    const machine = createMachine({ context: { probe },
      on: { go: { actions: [() => { volts = 3; }, ({ context }) => log(context.probe.volts)] } } });`,
    ['go'],
    '[0,3]',
  ],
  'the context itself has a getter': [
    `let volts = 1;
    const context = { get volts() { return volts; } };
    const machine = createMachine({ context, on: { go: { actions: [() => { volts = 3; }, ({ context }) => log(context.volts)] } } });`,
    ['go'],
    '[0,3]',
  ],
  'making the context uses up ids': [
    computing(
      '({ context }) => [...context.ids, next()]',
      'ids: [next(), next()]',
      'let id = 0; const next = () => ++id;',
    ),
    ['go'],
    '"r":[1,2,3]',
  ],
  'the context holds an instance': [
    computing(
      '({ context }) => context.gauge.read()',
      'gauge: new Gauge(4)',
      'class Gauge { constructor(n) { this.n = n; } read() { return this.n * 2; } }',
    ),
    ['go'],
    '"r":8',
  ],
  'a fixed value is the same object each time': [
    acting('[assign({ list: [] }), ({ context }) => { context.list.push(1); log(context.list); }]'),
    ['go', 'go'],
    '[0,[1,1]]',
  ],
  'two actors share what is inside a fixed context': [
    `const child = createMachine({ context: { seen: [] }, entry: ({ context }) => log(context.seen.push(0)) });
    const machine = createMachine({ invoke: [{ src: child }, { src: child }] });`,
    [],
    '[0,2]',
  ],
  'a statement above the machine needs the board': [
    acting(
      '() => log(mode)',
      "let mode = 'off'; log('setting up'); const isOn = burn(); if (isOn) mode = 'on';",
    ),
    ['go'],
    '"on"',
  ],
  'provide follows createMachine': [
    `const machine = setup({ guards: { may: () => true } })
      .createMachine({ initial: 'a', states: { a: { on: { go: [{ guard: 'may', target: 'b' }, 'c'] } }, b: {}, c: {} } })
      .provide({ guards: { may: () => true } }).provide({ guards: { may: () => false } });`,
    ['go'],
    '"value":"c"',
  ],
};

const JAVASCRIPT = {
  'an event follows one whose block was skipped': [
    `const machine = createMachine({ context: { n: 0 }, initial: 'a', states: { b: {}, a: { on: {
      leave: { target: 'b', actions: () => log('left') }, more: { actions: assign({ n: ({ context }) => context.n + 1 }) } } } } });`,
    ['more'],
    '"n":1',
  ],
  'built-ins get their arguments from an event': [
    computing(
      '({ event }) => [Math.floor(Math.sqrt(event.n)), event.t.toFixed(0), !!event.s.match(/z/g), event.on ? 1 : 0]',
    ),
    [{ type: 'go', n: 49, t: 9.6, s: 'abc' }],
    '"r":[7,"10",false,0]',
  ],
  'an error has a class of its own': [
    computing(
      "() => { try { throw new Flat('low'); } catch (error) { return [error.message, error instanceof Flat]; } }",
      '',
      'class Flat extends Error {}',
    ),
    ['go'],
    '"r":["low",true]',
  ],
  'a list is spread into a call': [
    computing('({ context }) => Math.min(...context.list)', 'list: [4, 2]'),
    ['go'],
    '"r":2',
  ],
  'text becomes numbers': [
    computing('({ event }) => event.lines.map((line) => +line)'),
    [{ type: 'go', lines: ['7\r\n', '7 ', '011'] }],
    '"r":[7,7,11]',
  ],
};

const ACTORS = {
  'eventless transitions go round for ever': [
    `const machine = createMachine({ options: { maxIterations: 20 }, initial: 'a', states: { a: { on: { go: 'b' } }, b: { always: 'c' }, c: { always: 'b' } } });`,
    ['go'],
    'error: Infinite',
  ],
  'a final state’s output throws, and nothing reads it': [
    `const output = ({ context }) => { throw new Error('no bids: ' + context.bids); };
    const machine = createMachine({ context: { bids: 0 }, initial: 'a', states: { a: { on: { go: 'b' } }, b: { type: 'final', output } } });`,
    ['go'],
    '"failed","error: no"',
  ],
  'two children with one id both start': [
    `const invoke = (input) => ({ id: 'same', input, src: fromCallback(({ input }) => log(input)) });
    const machine = createMachine({ invoke: invoke('outer'), initial: 'a', states: { a: { invoke: invoke('inner') } } });`,
    [],
    '[0,"inner"]\n[0,"outer"]',
    { lean: true },
  ],
  'an event changes nothing': [
    `const machine = createMachine({ initial: 'a', states: { a: { on: { go: 'a' } } } });`,
    ['other', 'go'],
    '[],[]],true]',
  ],
  'a machine resumes with its history and children': [
    `const machine = setup({ actors: { tally: fromTransition((n) => n + 1, 0), wait: fromPromise(({ input }) => new Promise((done) => setTimeout(() => done(input), 9))) } }).createMachine({
      context: ({ spawn }) => ({ refs: [spawn('tally', { id: 'tally', systemId: 'count' })] }), initial: 'on',
      on: { add: { actions: [sendTo(({ context }) => context.refs[0], { type: 'add' }), ({ system }) => log(system.get('count').getSnapshot().context)] } },
      states: { on: { initial: 'a', on: { go: 'off' }, states: { a: { on: { next: 'b' } }, b: {}, last: { type: 'history' } } },
        off: { invoke: { src: 'wait', input: 7, onDone: { target: 'on.last', actions: ({ event }) => log(event.output) } } } } });`,
    ['add', 'next', 'go', true, 'add', 20],
    '"value":{"on":"b"}},[],[]],false]\n[20,"has",["tally"]',
  ],
  'a promise is tried until it succeeds': [
    `let tries = 0;
    const machine = setup({ actors: { measure: fromPromise(async () => { await null; if (++tries < 3) throw new Error('busy'); return 18; }) } }).createMachine({
      initial: 'asking', states: { rested: {},
        asking: { invoke: { src: 'measure', onDone: { target: 'rested', actions: emit(({ event }) => ({ type: 'value', n: event.output })) }, onError: 'pausing' } },
        pausing: { entry: logs('again'), after: { 10: 'asking' } } } });`,
    [50],
    '[20,"emitted",{"n":18,"type":"value"}]',
  ],
  'a promise is aborted when its state is left': [
    `const machine = createMachine({ initial: 'a', states: { b: {}, a: { on: { go: 'b' }, invoke: { onDone: { actions: () => log('too late') },
      src: fromPromise(({ signal }) => new Promise((done) => { signal.onabort = () => done(log(signal.aborted, signal.reason.name)); })) } } } });`,
    ['go'],
    '[0,true,"AbortError"]',
  ],
  'an action waits for other actors': [
    `const child = createMachine({ initial: 'a', output: 42, states: { a: { after: { 5: 'b' } }, b: { after: { 5: 'c' } }, c: { type: 'final' } } });
    const machine = createMachine({ context: ({ spawn }) => ({ ref: spawn(child, { id: 'kid' }) }), entry: async ({ context: { ref } }) => {
      log((await waitFor(ref, (snapshot) => snapshot.matches('b'))).value);
      log(await toPromise(ref));
      await waitFor(ref, () => false).catch((error) => log(error));
    } });`,
    [20],
    '[10,42]\n[10,"error: Actor"]',
  ],
  'an action reads its own snapshot': [
    `const machine = createMachine({ context: { n: 0 }, initial: 'a', states: { b: {},
      a: { on: { go: { target: 'b', actions: [assign({ n: 1 }), ({ self }) => log(self.getSnapshot())] } } } } });`,
    ['go'],
    '[0,{"context":{"n":0},"status":"active","value":"a"}]',
  ],
  'log has no value': [acting('logs()'), ['go'], '[0,{"context":{"n":0},"event":{"type":"go"}}]'],
  'an event is forwarded to a computed target': [
    acting(
      "forwardTo(({ system }) => system.get('ear'))",
      '',
      "invoke: { systemId: 'ear', src: fromCallback(({ receive }) => receive((event) => log(event))) }",
    ),
    ['go'],
    '[0,{"type":"go"}]',
  ],
  'setup’s own creators are used': [
    `const base = setup({ actions: { hello: () => log('hello') } });
    const machine = base.createMachine({ entry: [base.log('first'), base.enqueueActions(({ enqueue }) => enqueue('hello'))] });`,
    [],
    '[0,"first"]\n[0,"hello"]',
  ],
  ...Object.fromEntries(
    ['compound', 'parallel'].map((type) => [
      `in a ${type} chart, check sees the states from before the microstep`,
      [
        `const tell = enqueueActions(({ check }) => log(['isA', stateIn({ r: 'b' }), stateIn('#top.r.b'), not(stateIn('#a'))].map((guard) => check(guard))));
        const machine = setup({ guards: { isA: stateIn('r.a') } }).createMachine({ id: 'top', type: '${type}', initial: 'r', states: { r: { initial: 'a', states: {
          a: { id: 'a', entry: tell, on: { go: 'b' } }, b: { entry: tell, always: 'c' }, c: { entry: tell } } } } });`,
        ['go'],
        '[0,[false,true,true,true]]',
      ],
    ]),
  ),
  'a child that has failed is persisted with its error': [
    `const actors = { fails: fromPromise(() => Promise.reject(new Error('refused'))) };
    const machine = setup({ actors }).createMachine({ invoke: { id: 'c', src: 'fails', onError: {} } });`,
    [true],
    '"snapshot":["failed","error: refused"]',
  ],
  'the root is a promise': [
    `const machine = fromPromise(async () => 3);`,
    [],
    '"output":3',
    { lean: true },
  ],
};

export const REGIONS = {
  'two regions are made from one config, ids and all': [
    `const region = (type) => ({ initial: 'a', states: { a: { id: 'same', on: { [type]: 'b' } }, b: {} } });
    const machine = createMachine({ type: 'parallel', states: { one: region('x'), two: region('y') } });`,
    ['y', 'x'],
    '"value":{"one":"a","two":"b"}',
  ],
  'a transition out of a parallel state beats a later region’s': [
    `const machine = createMachine({ id: 'm', initial: 'on', states: { off: {}, on: { type: 'parallel', states: {
      one: { on: { go: '#m.off' } },
      two: { initial: 'a', states: { a: { on: { go: { target: 'b', actions: () => log('lost') } } }, b: {} } },
    } } } });`,
    ['go'],
    '"value":"off"',
  ],
  'an eventless transition waits for both regions': [
    `const machine = createMachine({ id: 'm', type: 'parallel', states: {
      one: { initial: 'a', states: { a: { on: { go: 'b' } }, b: { always: { guard: stateIn({ two: 'b' }), target: 'c' } }, c: {} } },
      two: { initial: 'a', states: { a: { on: { go: 'b' } }, b: {} } },
    } });`,
    ['go'],
    '"value":{"one":"c","two":"b"}',
  ],
  'nested states leave gaps in the numbers of a region’s leaves': [
    `const machine = createMachine({ initial: 'off', states: { off: { on: { go: 'on' } }, on: {
      initial: 'both', on: { go: 'end' }, states: { both: { type: 'parallel', states: { one: {}, two: {} } } },
    }, end: {} } });`,
    ['go', true, 'go'],
    '"value":{"on":{"both":{"one":{},"two":{}}}}',
  ],
  'a state with a history of its own goes to its parent’s, which leads back into it': [
    `const machine = createMachine({ id: 'm', initial: 'a', states: { h: { type: 'history' }, b: {}, a: {
      initial: 'x', on: { go: '#m.h' }, states: { x: { on: { next: 'y' } }, y: {}, own: { type: 'history' } },
    } } });`,
    ['next', 'go'],
    '{"type":"go"},[{"context":{},"status":"active","value":{"a":"x"}}',
  ],
  'a state that is entered twice leaves a timer behind': [
    `const machine = createMachine({ id: 'm', initial: 'a', states: { h: { type: 'history' },
      a: { after: { 10: 'c' }, on: { go: '#m.h', next: 'b' } }, b: { after: { 100: 'c' } }, c: {},
    } });`,
    [5, 'go', 'next', 20],
    '[25,"after",20,[{"context":{},"status":"active","value":"b"}',
  ],
  'deep history restores each region': [
    `const region = (type) => ({ initial: 'a', states: { a: { on: { [type]: 'b' } }, b: {} } });
    const machine = createMachine({ initial: 'on', states: { off: { on: { go: 'on.last' } }, on: {
      type: 'parallel', on: { go: 'off' }, states: { one: region('x'), two: region('y'), last: { type: 'history', history: 'deep' } },
    } } });`,
    ['y', 'go', 'go', 'x'],
    '"value":{"on":{"one":"b","two":"b"}}',
  ],
};

/** A ring of 40 states. `state` is the source of one, given its number `at` and the `next` one's name. */
const ring = (state, more = '', actions = '') => `const states = {};
  for (let n = 0; n < 40; n++) states['s' + n] = ((at, next) => (${state}))(n, 's' + ((n + 1) % 40));
  const machine = createMachine({ context: { n: 0 }, initial: 's0', states, ${more} }, { actions: { ${actions} } });`;

export const TABLES = {
  'each row has its own delay, limit and params': [
    ring(`{ after: { [10 + 300 * at]: next }, on: { go: [
      { guard: ({ context }) => context.n > at, target: 's' + ((at * 7 + 3) % 40) },
      { target: next, actions: assign({ n: ({ context }) => context.n + 2 * at }) },
    ] } }`),
    [10, 'go', 'go', 'go', true, 'go', 9000, null, 'go'],
    '{"context":{"n":6},"status":"active","value":"s24"}',
  ],
  'each row has an object of its own for params, which an action changes': [
    ring(
      `{ entry: { type: 'visit', params: { at, visits: [] } }, on: { go: next, again: { target: 's' + at, reenter: true } } }`,
      '',
      `visit: (_, params) => log(params.at, params.visits.push(0))`,
    ),
    ['go', 'go', 'again', true, 'again', 'go'],
    '[0,2,3]',
  ],
  'events are named like the members of objects': [
    ring(
      `{ on: { on: next, constructor: next, 1: next, '01': 's0', ['__proto__']: next } }`,
      `on: { '*': { actions: ({ event }) => log('other', event.type) } }`,
    ),
    ['on', 'constructor', '1', '__proto__', 'emit', 'length', 'toString', '0', '', '01'],
    '[0,"other","length"]',
  ],
};

export const SHARED = {
  'two actors of one machine keep their own states, contexts and params': [
    `const child = setup({ actions: { call: (_, tell) => log(tell()) } }).createMachine({
      context: ({ input }) => ({ n: input }), initial: 'off',
      entry: ({ context }) => log('first', context.n),
      on: { tell: { actions: { type: 'call', params: ({ context }) => function () { return [context.n, this && this.$mail]; } } } },
      states: {
        off: { entry: assign({ n: ({ context }) => context.n + 1 }), on: { go: 'choice' } },
        choice: { always: [{ guard: ({ context }) => context.n > 5, target: 'on' }, { target: 'off' }] },
        on: { entry: ({ context }) => log('on', context.n) },
      },
    });
    const machine = createMachine({
      invoke: [{ id: 'a', src: child, input: 1 }, { id: 'b', src: child, input: 7 }],
      on: { '*': { actions: [sendTo('a', ({ event }) => event), sendTo('b', ({ event }) => event)] } },
    });`,
    ['go', 'tell', true, 'go', 'tell'],
    '[0,"on",8]',
  ],
};

const GROUPS = [NAMES, INLINING, VALUES, JAVASCRIPT, ACTORS, REGIONS, TABLES, SHARED];
export const CASES = GROUPS.flatMap(Object.entries);
