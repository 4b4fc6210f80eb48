import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMachine } from 'xstate';
import { findStale, updateFolder } from '../../../../tools/chart/export/folder.ts';
import { withoutSeal } from '../../../../tools/output/seal.ts';
import { statecade } from '../../../support/command.ts';

const bell = createMachine({ id: 'bell', description: 'Rings.' });
const doorWith = (actors, entry = 'creak') => createMachine({ id: 'door', entry }, { actors });
const door = doorWith({ bell });

let folder;
beforeEach(() => (folder = mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'charts-'))));

const read = (name) => readFileSync(join(folder, name), 'utf8');
const write = (name, text) => writeFileSync(join(folder, name), text);
const problems = (stale) => stale.map(({ name, problem }) => `${name}: ${problem}`);

test('only what has changed is written again', async () => {
  expect(await updateFolder(folder, door)).toHaveLength(5);
  expect(read('README.md')).toContain('- [door](#door)\n  - [bell](#bell)');
  expect(read('README.md')).toContain('Rings.\n\n![Statechart of bell](bell.svg)');
  expect(await updateFolder(folder, door)).toEqual([]);
  expect(problems(findStale(folder, doorWith({ bell }, 'slam')))).toEqual([
    'door.svg: out of date',
    'door.js: out of date',
  ]);
});

test.each(['door.svg', 'door.js', 'README.md', 'bell.js'])(
  'an edited %s is neither replaced nor deleted',
  async (name) => {
    await updateFolder(folder, door);
    const edited = read(name).replace(/creak|Rings/, 'croak');
    write(name, edited);
    expect(problems(findStale(folder, door))).toEqual([`${name}: edited`]);
    await expect(updateFolder(folder, doorWith({}, 'slam'))).rejects.toThrow(
      `${name} has been edited`,
    );
    expect([read(name), readdirSync(folder).length]).toEqual([edited, 5]);
  },
);

test('files with no seal, or with CRLF, are current and can be replaced', async () => {
  await updateFolder(folder, door);
  const sealed = read('bell.js');
  for (const name of ['bell.js', 'door.js']) write(name, withoutSeal(read(name)));
  write('door.svg', read('door.svg').replaceAll('\n', '\r\n'));
  expect(findStale(folder, door)).toEqual([]);
  expect(await updateFolder(folder, doorWith({ bell }, 'slam'))).toHaveLength(2);
  expect(read('bell.js')).toBe(sealed);
});

test("a removed machine's files go, and other people's stay", async () => {
  await updateFolder(folder, door);
  write('my-bell.svg', read('bell.svg'));
  write('notes.md', 'Mine.');
  await updateFolder(folder, doorWith({}));
  expect(readdirSync(folder).sort().join(' ')).toBe(
    'README.md door.js door.svg my-bell.svg notes.md',
  );
});

test("someone else's README.md is not written over", async () => {
  write('README.md', 'Mine.');
  await expect(updateFolder(folder, door)).rejects.toThrow(/README\.md was not written.*--out/);
  expect([readdirSync(folder), read('README.md')]).toEqual([['README.md'], 'Mine.']);
});

test('--check names a stale file and the fix, which works', async () => {
  cpSync(join(__dirname, '../../../../statecharts'), folder, { recursive: true });
  const exported = read('menu.js');
  rmSync(join(folder, 'menu.js'));
  const { status, stderr } = await statecade(['charts', '--check', '--out', folder]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/menu\.js: missing\n.*run: statecade charts --out /s);
  expect((await statecade(['charts', '--out', folder])).status).toBe(0);
  expect(read('menu.js')).toBe(exported);
});

test('Mermaid files are written when asked for, then kept current and deleted like the rest', async () => {
  await updateFolder(folder, door);
  const wrote = await updateFolder(folder, door, { mermaid: true });
  expect(problems(wrote)).toEqual(['door.mmd: missing', 'bell.mmd: missing']);
  expect(findStale(folder, door)).toEqual([]);
  await updateFolder(folder, doorWith({}, 'slam'));
  expect(read('door.mmd')).toMatch(/^stateDiagram-v2\n.*slam.*\n%% Statecade seal \w+\n$/s);
  expect(readdirSync(folder)).not.toContain('bell.mmd');
});

test("an edited Mermaid file, or someone else's, is not written over", async () => {
  await updateFolder(folder, door, { mermaid: true });
  write('door.mmd', read('door.mmd').replace('creak', 'croak'));
  await expect(updateFolder(folder, door, { mermaid: true })).rejects.toThrow('has been edited');
  write('door.mmd', 'Mine.');
  await expect(updateFolder(folder, door, { mermaid: true })).rejects.toThrow('was not written');
  expect([await updateFolder(folder, door), read('door.mmd')]).toEqual([[], 'Mine.']);
});
