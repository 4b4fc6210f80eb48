import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from '../../../targets/cli/commands/build.ts';
import { writeFolder } from '../../../targets/cli/output-folder.ts';
import { useFolder } from '../node/support.ts';

const inFolder = useFolder();
const filesOf = (text) => [{ name: '.bootcde', bytes: Buffer.from(text) }];
const MAP = { version: 3, x_statecade: {} };

beforeEach(() => jest.replaceProperty(process, 'env', { ...process.env, STATECADE_FIRMWARE: '' }));
afterEach(() => jest.restoreAllMocks());

test('build without an image says that RAM was not checked, and how to check it', async () => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  await build(undefined, { out: inFolder('dist') });
  expect(log.mock.calls.join('\n')).toMatch(
    /RAM was not checked.*espruino\.com\/Download.*--firmware/s,
  );
});

test('build writes the files that it lists, gives their size, and may replace them later', async () => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  await build(undefined, { out: inFolder('dist', 'pico') });
  const stdout = log.mock.calls.join('\n');
  const listed = [...stdout.matchAll(/^ +[\d,]+ {2}(\S+)$/gm)].map(([, name]) => name);
  expect(stdout).toMatch(/[\d,]+ of 49,152 bytes/);
  expect(readdirSync(inFolder('dist', 'pico'))).toEqual(listed.sort());
  expect(JSON.parse(readFileSync(inFolder('dist', 'pico.bootcde.map'), 'utf8')).file).toBe(
    '.bootcde',
  );

  const program = readFileSync(inFolder('dist', 'pico', '.bootcde'));
  writeFolder(inFolder('dist', 'pico'), filesOf('a later build'), MAP);
  expect(readFileSync(inFolder('dist', 'pico', '.bootcde'))).not.toEqual(program);
  expect(readdirSync(inFolder('dist', 'pico'))).toEqual(['.bootcde']);
});

test.each(['notes.txt', '.bootcde'])("a folder with someone's %s is left as it is", (name) => {
  writeFileSync(inFolder(name), 'mine');
  expect(() => writeFolder(inFolder(), filesOf('new'), MAP)).toThrow(`holds ${name}`);
  expect(readdirSync(inFolder())).toEqual([name]);
  expect(readFileSync(inFolder(name), 'utf8')).toBe('mine');
});

test.each([
  ['pico/.bootcde', 'has been edited'],
  ['pico/statecade-mine', 'was not written'],
  ['pico.bootcde.map', 'was not written'],
])('a later build leaves the user’s %s as it is', (name, cause) => {
  writeFolder(inFolder('pico'), filesOf('statecade.save'), MAP);
  writeFileSync(inFolder(name), 'my statecade.save');
  expect(() => writeFolder(inFolder('pico'), filesOf('new'), MAP)).toThrow(cause);
  expect(readFileSync(inFolder(name), 'utf8')).toBe('my statecade.save');
  expect(readFileSync(inFolder('pico/.bootcde'), 'utf8')).not.toBe('new');
});
