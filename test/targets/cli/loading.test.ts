// Files that are awkward to load.
import { readFileSync } from 'node:fs';
import { plain } from '../../../targets/node/plain.ts';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';

const IMPORT = "import { assign, createMachine, fromCallback, sendTo, stopChild } from 'xstate';";
const COMPILE = ['compile', 'a.js', '-o', 'out.js'];
const RUN = ['run', '-', '--machine', 'a.js'];
const TEST = ['test', 'a.js', '--steps', '50'];

async function command(args, text, others = {}) {
  const path = folderWith({ 'a.js': `${IMPORT}\n${text}`, ...others });
  const env = { STATECADE_FIRMWARE: '' };
  return { path, ...(await statecade(args, { cwd: path(), input: 'show\n', env })) };
}

afterEach(() => jest.restoreAllMocks());

describe('numbers that are drawn as a file loads', () => {
  const DEALT = `const hand = new Set();
    while (hand.size < 5) hand.add(Math.floor(Math.random() * 52));
    export default createMachine({ context: { hand: [...hand] }, on: { fold: {} } });`;

  test.each([[['charts', 'a.js']], [TEST]])('differ, so that %j ends', async (args) => {
    expect(await command(args, DEALT)).toMatchObject({ status: 0, stderr: '' });
  });

  test('are the same when compiled, even after some that the board has no use for', async () => {
    const text = `const roll = () => Math.floor(Math.random() * 100);
      const unused = Math.random(), spare = roll();
      const limit = roll();
      export const rules = { low: () => limit < 100 };
      const first = roll();
      export default createMachine({
        context: { second: roll(), first },
        on: { roll: { actions: assign({ first: () => (roll(), roll()) }) } },
      });`;
    expect((await command(TEST, text)).stdout).toContain('Passed.');
  });
});

describe('a load that does not end', () => {
  const MACHINE = 'export default createMachine({ context: { n } });';
  const STUCK = `let n = 0;
    const count = () => { for (const one of [1, 2]) n += one; };
    for (let round = 0; round < 2; round++)
      while (n >= 0)
        try { count(); } catch {}
    ${MACHINE}`;

  beforeEach(() => {
    let ms = 0;
    jest.spyOn(performance, 'now').mockImplementation(() => (ms += 10));
  });

  test.each([
    [['charts', 'a.js']],
    [TEST],
    [RUN],
    [COMPILE],
    [['build', 'a.js']],
    [['site', 'a.js']],
  ])('is stopped at its loop by %j', async (args) => {
    const { status, stderr } = await command(args, STUCK);
    expect(stderr).toMatch(/^error: a\.js:5: This loop does not end/);
    expect(status).toBe(1);
  });

  test.each(['node', 'pico'])('is stopped within a module on the %s target', async (target) => {
    const others = { 'modules/Slow.js': 'exports.wait = function () {\n  for (;;);\n}' };
    const text = `const n = 1; require('Slow').wait(); ${MACHINE}`;
    const { stderr } = await command([...RUN, '--target', target], text, others);
    expect(stderr).toContain('This loop does not end');
    expect(stderr).toContain('modules/Slow.js:2');
  });

  test('is stopped in the function that makes the context', async () => {
    const text = 'export default createMachine({ context() {\n do {} while (1) } });';
    expect((await command(RUN, text)).stderr).toMatch(/^error: a\.js:3: This loop does not end/);
  });
});

test('a long loop that ends is left alone', async () => {
  jest.spyOn(performance, 'now').mockReturnValue(0);
  const text = `let n = 0; for (let i = 0; i < 1e6; i++) n++;
    export default createMachine({ context: { n } });`;
  expect(JSON.parse((await command(RUN, text)).stdout).context).toEqual({ n: 1e6 });
});

describe('with no default export', () => {
  test('a file that sets up a bus compiles', async () => {
    const text = `I2C1.setup({ scl: B6, sda: B7 });
      export const relay = createMachine({ entry: () => I2C1.writeTo(0x20, 1) });`;
    expect((await command(COMPILE, text)).status).toBe(0);
  });

  test.each([
    ['JSON.parse("{");', /a\.js:2: .*JSON/],
    ['throw "no settings";', /a\.js does not load: no settings/],
  ])('%s is given as the cause', async (line, cause) => {
    const { stderr } = await command(COMPILE, `${line}\nexport const relay = createMachine({});`);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toContain('no default export');
  });
});

describe('a deep context', () => {
  const chain = (length, end = null) =>
    Array.from({ length }).reduce((next, _, at) => ({ at, next }), end);
  const DEEP = `let list = null;
    for (let at = 0; at < 5000; at++) list = { at, next: list };
    export default createMachine({ context: { list }, on: { poke: {} } });`;

  test.each([[TEST], [RUN], [[...RUN, '--target', 'pico']], [['charts', 'a.js']]])(
    'is no failure in %j',
    async (args) => {
      expect(await command(args, DEEP)).toMatchObject({ status: 0, stderr: '' });
    },
  );

  test('still differs from one with another end', () => {
    const [one, same, other] = ['a', 'a', 'b'].map((end) =>
      JSON.stringify(plain(chain(50_000, end))),
    );
    expect(same).toBe(one);
    expect(other).not.toBe(one);
  });

  test('may be a grid whose cells all know their neighbours', () => {
    const cells = Array.from({ length: 64 }, (_, at) => ({ at }));
    for (const cell of cells)
      cell.near = [-8, -1, 1, 8].flatMap((step) => cells[cell.at + step] ?? []);
    expect(plain(cells[0]).near).toMatchObject([{ at: 1 }, expect.stringMatching(/^\[deep/)]);
  });
});

test('a sendTo with a misspelt name is refused beside a stopChild', async () => {
  const text = `export default createMachine({
    invoke: { id: 'pump', src: fromCallback(() => {}) },
    on: { end: { actions: [sendTo('pmup', { type: 'drain' }), stopChild('pump')] } },
  });`;
  expect((await command(COMPILE, text)).stderr).toContain('sendTo names "pmup"');
});

describe('parts and rules', () => {
  const MACHINE = `const LIMIT = 30;
    export default createMachine({ entry: () => digitalWrite(B3, analogRead(A5) > LIMIT) });`;
  const PART = `const seen = new WeakMap();
    export function makePart(name) {
      seen.set(makePart, new Proxy({}, {}));
      return { create: () => ({ *read() { yield BigInt(name.length); } }) };
    }`;
  const compiled = async (text, others) => {
    const { path, stderr } = await command(COMPILE, text, others);
    expect(stderr).toBe('');
    return readFileSync(path('out.js'), 'latin1');
  };

  test.each([
    [
      'in the file',
      `${PART.replace('export ', '')}
      const table = new Map();
      for (const key of ['a', 'b']) table.set(key, Symbol(key));
      const probe = makePart('probe' + LIMIT);
      export const parts = { probe: { part: probe, pin: B4 }, other: makePart(String(table)) };
      export const rules = Object.fromEntries([['cool', () => Reflect.has(table, LIMIT)]]);`,
    ],
    [
      'with an import of their own',
      `import { makePart } from './part.js';
      const parts = { probe: makePart('probe') }, rules = {};
      export { rules, parts };`,
    ],
    ['from another file', "export { makePart as parts, makePart as rules } from './part.js';"],
  ])('%s add nothing to the module', async (_, extra) => {
    const others = { 'part.js': `${PART}\nmakePart('once');` };
    expect(await compiled(`${MACHINE}\n${extra}`, others)).toBe(await compiled(MACHINE));
  });

  test('do not take with them what acts on the board, or what the machine reads', async () => {
    const code = await compiled(`const timer = setInterval(() => print('tick'), 1000);
      const names = [];
      const count = names.push('first');
      export const parts = { lamp: { part: 'LED', pin: 'B15' } };
      export const rules = { ticking: () => timer && count };
      export default createMachine({ entry: () => print(names, parts.lamp.pin) });`);
    for (const text of ['tick', 'first', 'B15']) expect(code).toContain(text);
  });
});
