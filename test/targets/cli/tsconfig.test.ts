import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { examine } from '../../../targets/node/program/evaluate.ts';
import { bundleModule } from '../../../tools/compiler/module.ts';
import { statecade } from '../../support/command.ts';
import { useFolder } from '../node/support.ts';

const inFolder = useFolder();

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(inFolder(name)), { recursive: true });
    writeFileSync(inFolder(name), typeof text === 'string' ? text : JSON.stringify(text));
  }
}

const aliasing = (paths) => ({ compilerOptions: { paths } });
const importing = (name) => ({
  'src/fan.ts': `import { createMachine } from 'xstate';
    import { word } from '${name}';
    export { word };
    export default createMachine({ id: 'fan', entry: () => print(word) });`,
  'parts/slow.ts': `export const word: string = 'breeze';`,
  'parts/fast/index.ts': `export const word: string = 'gale';`,
});
const onNode = async () => examine(await bundleProgram(inFolder('src/fan.ts'))).word;
const compiled = async () => (await bundleModule(inFolder('src/fan.ts'))).code;

test.each([
  [
    'the first path that exists',
    '@/slow',
    { 'tsconfig.json': aliasing({ '@/*': ['./none/*', './parts/*'] }) },
  ],
  ['baseUrl alone', 'parts/slow', { 'tsconfig.json': { compilerOptions: { baseUrl: '.' } } }],
  ['an ending of .js', '#p/slow.js', { 'jsconfig.json': aliasing({ '#p/*': ['./parts/*'] }) }],
  [
    'a file that it extends, with comments and a byte order mark',
    'speed',
    {
      'tsconfig.json': '\uFEFF// ours\n{ "extends": "./shared/base", }',
      'shared/base.json':
        '\uFEFF{ /* theirs */ "compilerOptions": { "paths": { "speed": ["../parts/slow.ts"] } } }',
    },
  ],
  [
    'a project that it refers to',
    '~/slow',
    {
      'tsconfig.json': { files: [], references: [{ path: './tsconfig.app.json' }] },
      'tsconfig.app.json': { ...aliasing({ '~/*': ['./parts/*'] }), include: ['src'] },
    },
  ],
  [
    'an alias for everything, which leaves XState alone',
    'slow',
    { 'tsconfig.json': aliasing({ '*': ['./parts/*'] }), 'parts/xstate.ts': 'export {};' },
  ],
])('both bundlers follow %s', async (_, name, files) => {
  write({ ...importing(name), ...files });
  expect(await onNode()).toBe('breeze');
  expect(await compiled()).toContain('breeze');
});

test.each([
  [
    '{\n  "compilerOptions": {}\n  "include": []\n}',
    /tsconfig.json:3: This is not valid JSON: comma expected/,
  ],
  ['{ "extends": "./gone.json" }', /tsconfig.json:1: It cannot be used: .*gone.json/],
  ['[]', /tsconfig.json:1: This file must hold an object/],
])('a broken file is named: %s', async (text, message) => {
  write({ ...importing('@/slow'), 'tsconfig.json': text });
  await expect(onNode()).rejects.toThrow(message);
  await expect(compiled()).rejects.toThrow(message);
});

test('a broken file does not matter to imports by path', async () => {
  write({ ...importing('../parts/slow.ts'), 'tsconfig.json': '{ oops' });
  expect(await onNode()).toBe('breeze');
  expect(await compiled()).toContain('breeze');
});

test('the cache and the watcher know of each file that says where an import leads', async () => {
  const env = { ...process.env, STATECADE_CACHE: inFolder('cache') };
  const replaced = jest.replaceProperty(process, 'env', env);
  write({
    ...importing('speed'),
    'tsconfig.json': { extends: './base.json' },
    'base.json': aliasing({ speed: ['./parts/slow'] }),
  });
  try {
    expect((await bundleProgram(inFolder('src/fan.ts'))).files).toEqual(
      expect.arrayContaining(
        ['tsconfig.json', 'base.json', 'src/tsconfig.json'].map((it) => inFolder(it)),
      ),
    );
    expect(await compiled()).toContain('breeze');
    write({ 'base.json': aliasing({ speed: ['./parts/fast'] }) });
    expect(await compiled()).toContain('gale');
    write({ 'src/tsconfig.json': aliasing({ speed: ['../parts/slow'] }) });
    expect(await compiled()).toContain('breeze');
  } finally {
    replaced.restore();
  }
});

test("the console's build follows an alias in a game", async () => {
  const game = readFileSync('targets/cli/templates/game/src/game.ts', 'utf8');
  write({
    ...importing('speed'),
    'src/game.ts': `import { word } from '@/slow';\n${game.replace(/name: '.*'/, 'name: word')}`,
    'tsconfig.json': aliasing({ '@/*': ['./parts/*'] }),
    'statecade.config.json': { games: ['./src/game.ts'] },
  });
  const { status, stderr } = await statecade(['build', '--out', 'out'], { cwd: inFolder() });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(readFileSync(inFolder('out/.bootcde'), 'latin1')).toContain('breeze');
});
