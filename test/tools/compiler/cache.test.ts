import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { tokeniseFiles } from '../../../targets/pico/build/files.ts';
import { bundle } from '../../../tools/compiler/bundle.ts';
import { cachedBuild } from '../../../tools/compiler/cache/index.ts';
import { MOST_BYTES } from '../../../tools/compiler/cache/store.ts';
import { bundleModule } from '../../../tools/compiler/module.ts';
import { charts, espruino } from '../../../tools/compiler/plugins.ts';
import { progress } from '../../../tools/compiler/progress.ts';
import { typescript } from '../../../tools/compiler/typescript.ts';
import { useFolder } from '../../targets/node/support.ts';

const inFolder = useFolder();
let builds;

beforeEach(() => {
  builds = 0;
  jest.replaceProperty(process, 'env', { ...process.env, STATECADE_CACHE: inFolder('cache') });
});
afterEach(() => jest.restoreAllMocks());

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(inFolder(name)), { recursive: true });
    fs.writeFileSync(inFolder(name), text);
  }
}

const build = ({ key = 'a key', during = () => {}, folders } = {}) =>
  cachedBuild(
    key,
    async (log) => {
      builds++;
      const plugins = [nodeResolve({ extensions: ['.ts', '.js'] })];
      const { code } = await bundle(
        { input: inFolder('src', 'main.js'), plugins },
        false,
        log.inputs,
      );
      during(log);
      return code;
    },
    folders,
  );

const entries = () => fs.readdirSync(inFolder('cache')).map((name) => inFolder('cache', name));
const importing = (name) => ({ 'src/main.js': `import word from '${name}'; print(word);` });
const [OLD, NEW] = ['old', 'new'].map((word) => `export default '${word}';`);
const PACKAGE = { ...importing('pkg'), 'node_modules/pkg/index.js': OLD };

test.each([
  [
    'a file changes, but not its size',
    { ...importing('./a.js'), 'src/a.js': OLD },
    { 'src/a.js': NEW },
  ],
  [
    'an extension that comes first appears',
    { ...importing('./a'), 'src/a.js': OLD },
    { 'src/a.ts': NEW },
  ],
  [
    'a file appears beside a folder',
    { ...importing('./a'), 'src/a/index.js': OLD },
    { 'src/a.js': NEW },
  ],
  ['a package changes', PACKAGE, { 'node_modules/pkg/index.js': NEW }],
  ['a package is installed nearer', PACKAGE, { 'src/node_modules/pkg/index.js': NEW }],
  [
    'a package names another file',
    { ...PACKAGE, 'node_modules/pkg/b.js': NEW, 'node_modules/pkg/package.json': '{}' },
    { 'node_modules/pkg/package.json': '{ "module": "b.js" }' },
  ],
  [
    'a package gains a file that comes first',
    { ...importing('pkg/lib/a'), 'node_modules/pkg/lib/a.js': OLD },
    { 'node_modules/pkg/lib/a.ts': NEW },
  ],
])('a build is made once, and again when %s', async (_, files, change) => {
  write(files);
  expect(await build()).toContain('old');
  expect([await build(), builds]).toEqual([expect.stringContaining('old'), 1]);
  write(change);
  expect([await build(), builds]).toEqual([expect.stringContaining('new'), 2]);
});

test('a link that is turned to another file is followed', async () => {
  write({ ...importing('./link.js'), 'old.js': OLD, 'new.js': NEW });
  for (const word of ['old', 'new']) {
    fs.rmSync(inFolder('src', 'link.js'), { force: true });
    fs.symlinkSync(inFolder(`${word}.js`), inFolder('src', 'link.js'));
    expect(await build()).toContain(word);
  }
});

test('each key has its own entry, and files that the build did not look for do not matter', async () => {
  write(PACKAGE);
  for (const key of [1, 2, 1, 2]) {
    await build({ key });
    write({ [`src/other${key}.js`]: NEW });
  }
  expect(builds).toBe(2);
});

test('a build is not kept if a file changes while it runs, or its own code is newer than the process', async () => {
  write({ ...PACKAGE, 'host/a.ts': OLD });
  await build({ during: () => write({ 'node_modules/pkg/index.js': NEW }) });
  await build({ folders: [inFolder('host')] });
  expect(fs.existsSync(inFolder('cache'))).toBe(false);
});

test.each([
  ['one bit', (bytes) => Buffer.from(bytes.toString('latin1').replace("'old'", "'nld'"), 'latin1')],
  ['its end', (bytes) => bytes.subarray(0, -1)],
  ['everything', () => ''],
])('an entry that has lost %s is made again', async (_, damage) => {
  write(PACKAGE);
  const code = await build();
  fs.writeFileSync(entries()[0], damage(fs.readFileSync(entries()[0])));
  expect([await build(), await build(), builds]).toEqual([code, code, 2]);
});

test("one entry's file under another's name is not believed", async () => {
  const keep = (key) => cachedBuild(key, async () => key);
  await Promise.all(['a', 'b'].map(keep));
  fs.copyFileSync(...entries());
  expect(await Promise.all(['a', 'b'].map(keep))).toEqual(['a', 'b']);
});

test.each([
  ['is off', () => 'off'],
  ['cannot be written', () => inFolder('src', 'main.js', 'cache')],
])('with a cache that %s, every build is made', async (_, folder) => {
  write(PACKAGE);
  process.env.STATECADE_CACHE = folder();
  expect([await build(), builds]).toEqual([await build(), 1]);
  expect([builds, fs.existsSync('off')]).toEqual([2, false]);
});

test('the oldest entries make room, and files that are no entries stay', async () => {
  const [old, recent] = ['0', '1'].map((digit) => `cache/${digit.repeat(64)}.build`);
  write({ ...PACKAGE, [old]: '', [recent]: '', 'cache/notes.txt': '' });
  ['cache/notes.txt', old, recent].forEach((name, age) => {
    fs.truncateSync(inFolder(name), MOST_BYTES / 2);
    fs.utimesSync(inFolder(name), age, age);
  });
  await build();
  const isThere = (name) => fs.existsSync(inFolder(name));
  expect([old, recent, 'cache/notes.txt'].map(isThere)).toEqual([false, true, true]);
});

test('a module comes back with its warnings and its map, and only a real build shows progress', async () => {
  write({
    'a.js': `import { createMachine } from 'xstate';
      export default createMachine({ on: { go: { actions: () => kind() } } });
      function kind() { 'jit'; print(typeof LED1); }
      global.kind = kind;`,
  });
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  const steps = [];
  const note = (step) => steps.push(step);
  progress.subscribe(note);
  const first = await bundleModule(inFolder('a.js'));
  expect(steps.splice(0)).toEqual(expect.arrayContaining(['compress', undefined]));
  const second = await bundleModule(inFolder('a.js'));
  progress.unsubscribe(note);
  expect(steps).toEqual([]);
  expect(JSON.stringify(second)).toBe(JSON.stringify(first));
  expect(join(second.map.sources[0])).toMatch(/a\.js$/);
  expect(warn.mock.calls).toEqual(Array(2).fill([expect.stringContaining('will be interpreted')]));
});

describe('after an edit', () => {
  const PROGRAM = {
    'main.ts': `import { createActor, createMachine } from 'xstate';
      import { one } from './one.ts';
      import { say } from './say.ts';
      const two = createMachine({ id: 'two', entry: ({ event: { input } }) => say(input?.word) });
      for (const machine of [one, two]) createActor(machine).start();
      global.kind = function () { 'jit'; print(typeof LED1); };`,
    'one.ts': `import { createMachine } from 'xstate';
      import { say } from './say.ts';
      import data from './data.json';
      const LIVES = 3;
      export const one = createMachine({ id: 'one', entry: () => say(LIVES, data.word) });`,
    'say.ts': `export function say(a, b) { print(a); print([b][0]?.length, b); }`,
    'data.json': '{ "word": "old" }',
  };
  const edited = (name, from, to) => ({ [name]: PROGRAM[name].replace(from, to) });

  /** As the console is built. */
  async function buildSplit() {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
    const { code, map } = await cachedBuild('split', (log) => {
      const last = espruino({ mangleProperties: true, split: ['one', 'two'], warn: log.warn });
      const plugins = [typescript(), charts(), nodeResolve(), last];
      return bundle({ input: inFolder('main.ts'), plugins }, true, log.inputs);
    });
    const warnings = warn.mock.calls.flat();
    warn.mockRestore();
    return { ...tokeniseFiles(code, map), code, warnings };
  }

  test.each([
    ['a constant', edited('one.ts', '3', '4'), true],
    ['a JSON file', edited('data.json', 'old', 'new'), true],
    ['what the machines share', edited('say.ts', 'print(a)', 'print(a + 1)'), true],
    ['a comment that moves the lines', edited('one.ts', 'const', '// New.\nconst'), false],
  ])('to %s, all is as with no cache', async (_, change, changesCode) => {
    write(PROGRAM);
    const before = await buildSplit();
    write(change);
    const after = await buildSplit();
    process.env.STATECADE_CACHE = 'off';
    const fresh = await buildSplit();
    expect(after).toEqual(fresh);
    expect(after.map).not.toEqual(before.map);
    expect(after.code === before.code).toBe(!changesCode);
    expect(after.warnings).toEqual([expect.stringContaining('will be interpreted')]);
  });

  test('a mistake is shown at its own line', async () => {
    write(PROGRAM);
    await buildSplit();
    write(edited('one.ts', 'say(LIVES', '\nsay(new WeakMap()'));
    await expect(buildSplit()).rejects.toThrow(/one\.ts:6: .*WeakMap/);
  });

  test('a global that is no longer declared is refused', async () => {
    const using = `export function say(a) { relay(a); print(a); }`;
    write({ ...PROGRAM, 'say.ts': `declare const relay: Function; ${using}` });
    await buildSplit();
    write({ 'say.ts': using });
    await expect(buildSplit()).rejects.toThrow(/say\.ts:1: .*global relay/);
  });
});
