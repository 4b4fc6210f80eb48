// The profiler's own logic, on made-up code and RAM.
import { describeProfile, profileAsJson } from '../../../../targets/cli/profile-report.ts';
import { RAM_ADDRESS, RAM_BYTES } from '../../../../targets/pico/board/firmware/image.ts';
import { Variables } from '../../../../targets/pico/board/firmware/variables.ts';
import { BuiltCode } from '../../../../targets/pico/profile/built-code.ts';
import { Attribution } from '../../../../targets/pico/profile/costs.ts';
import { Definitions } from '../../../../targets/pico/profile/definitions.ts';
import { Lexers } from '../../../../targets/pico/profile/lexer.ts';
import { encodePoints } from '../../../../tools/compiler/locations/source-map.ts';

describe('a line of source', () => {
  const namesAt = (text, line = 1) =>
    new Definitions([['a.ts', text]]).at('a.ts', line).map(({ kind, name }) => `${kind} ${name}`);

  test.each([
    ['setup({ actions: { go: assign({ n: () => 1 }) } })', 'action go'],
    ['setup({ actions: { go() { list.map((it) => it) } } })', 'action go'],
    ['setup({ guards: { "is hot": (): boolean => true } })', 'guard is hot'],
    ['setup({ actors: { tick: fromCallback(() => {}) } })', 'actor tick'],
    ['createMachine({}, { delays: { beat: () => 1 } })', 'delay beat'],
    ['const guards = { isHot: () => true }', 'guard isHot'],
    ['const count = assign({ n: () => 1 })', 'action count'],
    ['createMachine({ states: { on: { entry: [() => {}] } } })', 'action on.entry'],
    ['const make = () => createMachine({ always: { guard: () => true } })', 'guard always.guard'],
    [
      'createMachine({ on: { go: { actions: { type: "a", params: () => 1 } } } })',
      'action on.go.actions',
    ],
    ['function read() { return { input: list.map((it) => it) } }', 'function read'],
    ['class Pump { start() {} }', 'function start'],
    ['const driver = { show: () => {} }', 'function show'],
  ])('in %s belongs to the %s', (text, name) => expect(namesAt(text)).toEqual([name]));

  test('belongs to the innermost function with a name, and to all that share it', () => {
    const text = 'function outer() {\nconst a = () => 1, b = () => 2;\nreturn a() + b();\n}';
    expect(namesAt(text, 2)).toEqual(['function a', 'function b']);
    expect(namesAt(text, 3)).toEqual(['function outer']);
  });

  test('belongs to nothing in a file that is no program', () => {
    expect(namesAt('{ "id": "lamp", "states": {} }')).toEqual([]);
  });
});

describe('a sample', () => {
  const GAME = [
    'const fits = () => show();',
    'const merged = () => 1;',
    'setup({ actions: {',
    '  draw: () => fits() + fits(),',
    '  land: () => merged() + fits(),',
    '} });',
  ];
  const DRIVER = ['const show = () => 1;', 'const poll = () => send();'];
  /** Each piece of built code, with its source and line. `state` holds the four that follow it. */
  const PIECES = {
    library: [],
    fits: [0, 0],
    show: [1, 0],
    poll: [1, 1],
    state: [],
    '(mark)': [],
    draw: [0, 3],
    merged: [0, 1],
  };
  const text = Object.keys(PIECES).join(' ');
  const points = Object.entries(PIECES).map(([piece, place]) =>
    place.length ? [text.indexOf(piece), ...place, 0] : [text.indexOf(piece)],
  );
  const code = new BuiltCode({
    files: [text, 'driver'].map((it, at) => ({
      name: ['main', 'BME280'][at],
      bytes: Buffer.from(it),
    })),
    modules: {},
    map: {
      version: 3,
      sources: ['game.ts', 'driver.ts'],
      sourcesContent: [GAME.join('\n'), DRIVER.join('\n')],
      names: [],
      mappings: encodePoints(points, text),
    },
  });
  const callOf = (piece) => {
    const at = code.text.indexOf(piece);
    const start = code.text.indexOf('state');
    return { start: at > start && piece !== 'driver' ? start : at, at: at + 1 };
  };
  const mark = { ...callOf(')'), at: text.indexOf(')'), machine: 'game' };
  const attribution = new Attribution(code, [mark], ['game.ts']);
  const costsOf = (stack, isSkipping = false) =>
    attribution.costsOf([{ calls: stack.map(callOf), isSkipping, ms: 2 }]);
  const namesOf = (...args) => costsOf(...args).functions.map(({ name }) => name);

  test("counts for each function up to the action, and for the user's innermost line", () => {
    const { functions, lines } = costsOf(['library', 'show', 'fits', 'draw', 'library', 'poll']);
    expect(functions).toMatchObject([
      { name: 'show', file: 'driver.ts', line: 1, totalMs: 2, ownMs: 2, outerMs: 0 },
      { name: 'fits', totalMs: 2, ownMs: 0, outerMs: 0 },
      { kind: 'action', name: 'draw', line: 4, totalMs: 2, ownMs: 0, outerMs: 2 },
    ]);
    expect(lines).toEqual([{ file: 'game.ts', line: 1, text: GAME[0], ms: 2 }]);
  });

  test('counts once for a function that calls itself', () => {
    expect(costsOf(['fits', 'fits']).functions).toMatchObject([{ totalMs: 2, ownMs: 2 }]);
  });

  test.each([
    [['merged'], ['merged', 'land']],
    [['state', 'poll'], ['game']],
    [['(mark)', 'poll'], ['profiling']],
    [
      ['driver', 'draw'],
      ['BME280', 'draw'],
    ],
    [['library'], ['the runtime']],
    [[], ['Espruino itself']],
  ])('at %j counts for %j', (stack, names) => expect(namesOf(stack)).toEqual(names));

  test('counts for the chart while an action is only read past', () => {
    expect(namesOf(['draw', 'poll'], true)).toEqual(['game']);
    expect(namesOf(['fits', 'draw'], true)).toEqual(['fits', 'draw']);
  });

  test('counts for the file while an action is only defined', () => {
    const calls = [{ ...callOf('draw'), start: 0 }];
    expect(attribution.costsOf([{ calls, ms: 1 }]).functions).toMatchObject([
      { name: 'top level' },
    ]);
  });

  test('is found again when its file has moved', () => {
    for (const gap of ['', '....']) {
      code.findIn([{ address: 1000, bytes: Buffer.from(`${gap}driver${text}`) }]);
      expect(code.offsetOf(1000 + gap.length + 6)).toBe(0);
      expect(code.moduleAt(code.offsetOf(1000 + gap.length))).toBe('BME280');
      expect(code.offsetOf(999)).toBeUndefined();
    }
  });
});

describe('the lexers', () => {
  const [VARIABLES_AT, CURRENT, INNER, OUTER] = [100, 16, 90_000, 91_000];
  const layout = { current: RAM_ADDRESS + CURRENT, codeAt: 84, callerAt: 112, flags: RAM_ADDRESS };

  function callsWith(changes, given = layout) {
    const ram = Buffer.from(new ArrayBuffer(RAM_BYTES));
    const words = { [CURRENT]: RAM_ADDRESS + INNER, [INNER + 112]: RAM_ADDRESS + OUTER };
    [INNER, OUTER].forEach((lexer, index) => {
      const at = VARIABLES_AT + 13 * index;
      ram[at + 11] = 38;
      Object.assign(words, {
        [at]: 5000 + 100 * index,
        [lexer + 8]: 7,
        [lexer + 84]: RAM_ADDRESS + at,
      });
    });
    for (const [at, word] of Object.entries({ ...words, ...changes })) ram.writeUInt32LE(word, +at);
    return new Lexers(ram, new Variables(ram, VARIABLES_AT), given).calls();
  }

  test('give the calls, innermost first', () => {
    expect(callsWith({}).map(({ at }) => at)).toEqual([5007, 5107]);
    expect(callsWith({ [CURRENT]: 0 })).toEqual([]);
  });

  test('give only the innermost on firmware that does not link them', () => {
    expect(callsWith({}, { ...layout, callerAt: undefined })).toEqual([{ start: 5000, at: 5007 }]);
  });

  test('give no answer while one is being set up', () => {
    expect(callsWith({ [INNER + 8]: 0, [INNER + 112]: 0 })).toBeUndefined();
    expect(callsWith({ [INNER + 112]: RAM_ADDRESS + INNER })).toBeUndefined();
  });
});

describe('a report', () => {
  const tick = { machine: 'snake', state: '', event: 'tick' };
  const draw = { kind: 'action', name: 'draw', file: 'a.ts', line: 9 };
  const functions = [
    { ...draw, totalMs: 30, ownMs: 30, outerMs: 30 },
    { kind: 'other', name: 'the runtime', totalMs: 10, ownMs: 10, outerMs: 1 },
  ];
  const transitions = [{ machine: 'tick', state: 'waiting', event: 'after period' }, tick];
  const cells = { name: 'cells', variables: 80 };
  const world = { name: 'world', variables: 83, fields: [cells, { name: 'x', variables: 1 }] };
  const profile = {
    firmware: '2v29',
    cycles: 2,
    seesCallers: true,
    peak: { variables: 4000, during: tick },
    load: { ms: 2500, mean: 0.125, worst: 0.5 },
    events: [{ transitions, count: 4, meanMs: 12.5, worstMs: 20.0444, functions }],
    functions,
    lines: [{ file: 'a.ts', line: 10, text: 'show("\x1b");', ms: 20 }],
    contexts: [{ machine: 'snake', actors: 2, variables: 85, fields: [world] }],
  };

  test.each([
    ['4,000 of 5,100 variables, 1,100 left'],
    ['at its peak in snake, on tick'],
    ['busy for 12.5 % of 2.5 s, and 50.0 % of the busiest second'],
    [
      'worst ms  mean ms  times  machine  state    event         mean ms in',
      '    20.0     12.5      4  tick     waiting  after period  action draw 7.5',
      '                          └ snake  (any)    tick',
    ],
    [
      '(1 of 2):',
      '',
      ' share  total ms  own ms  name         at',
      '75.0 %      30.0    30.0  action draw  a.ts:9',
      '',
      '',
    ],
    ['50.0 %  20.0  a.ts:10  show("\\u001b");'],
    [
      '       85  snake (2 actors)  context',
      '       83                    context.world',
      '       80                    context.world.cells',
    ],
  ])('has %s', (...lines) => expect(describeProfile(profile, 1)).toContain(lines.join('\n')));

  test('says when callers are not known', () => {
    expect(describeProfile({ ...profile, seesCallers: false }, 1)).toContain('use 2v27 or later');
    expect(describeProfile(profile, 1)).not.toContain('2v27');
  });

  test('in JSON has everything, to a thousandth', () => {
    const json = JSON.parse(profileAsJson(profile));
    expect(json).toEqual({ ...profile, events: [{ ...profile.events[0], worstMs: 20.044 }] });
  });
});
