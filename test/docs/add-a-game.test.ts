// Follows docs/add-a-game.md from the packed package. With no network, the package is unpacked where
// npm would put it, and only the dependencies that it declares are linked in beside it.
// Its XState is the lowest release that users may have.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { folderWith } from '../support/project.ts';
import { typeIn } from './tutorial.ts';

const empty = folderWith({})();
const project = join(empty, 'my arcade');
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: Infinity })).stdout;
const statecade = (cwd, ...args) =>
  run(cwd, process.execPath, 'node_modules/statecade/bin/statecade.js', ...args);

async function install(tarball, folder, others = []) {
  const home = join(folder, 'node_modules/statecade');
  mkdirSync(home, { recursive: true });
  await run(folder, 'tar', 'xzf', tarball, '-C', home, '--strip-components=1');
  const { dependencies, optionalDependencies, peerDependencies } = manifestIn(home);
  const needed = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
  for (const name of new Set([...needed, ...others])) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    const source = name === 'xstate' ? 'xstate-lowest' : name;
    symlinkSync(resolve('node_modules', source), join(folder, 'node_modules', name), 'junction');
  }
}

beforeAll(async () => {
  const name = await run('.', 'npm', 'pack', '--silent', '--offline', '--pack-destination', empty);
  await install(name.trim(), empty);
  await statecade(empty, 'new', 'my arcade');
  const { dependencies, devDependencies } = manifestIn(project);
  await install(dependencies.statecade.replace('file:', ''), project, Object.keys(devDependencies));
  typeIn('docs/add-a-game.md', project, writeFileSync);
});

test('new refuses a folder that is in use', async () => {
  await expect(statecade(empty, 'new', 'my arcade')).rejects.toThrow('nothing was written');
});

test('the games’ types check, and plain Node can import the package', async () => {
  await run(project, process.execPath, 'node_modules/typescript/bin/tsc');
  const script = 'import("statecade").then(({ tune }) => console.log(tune`A4`.charCodeAt()))';
  expect(await run(project, process.execPath, '-e', script)).toBe('69\n');
});

test('test takes every state and transition of both games', async () => {
  expect(manifestIn(project).scripts.test).toBe('statecade test');
  const report = await statecade(project, 'test');
  expect(report).toMatch(/^\s*chase +(\d+)\/\1 +(\d+)\/\2/m);
  expect(report).toMatch(/^\s*catch +(\d+)\/\1 +(\d+)\/\2/m);
}, 300_000);

test('charts draws them', async () => {
  await statecade(project, 'charts');
  expect(readFileSync(join(project, 'statecharts/catch.svg'), 'utf8')).toContain('isOverCup');
});

test('build writes the program, which plays a scenario as XState does', async () => {
  await statecade(project, 'build');
  expect(existsSync(join(project, 'dist/pico/.bootcde'))).toBe(true);

  const steps = readFileSync(join(project, 'scenarios/three-misses.txt'), 'utf8');
  writeFileSync(
    join(project, 'shown.txt'),
    steps.replace('wait 9000', 'wait 900\nshow\n'.repeat(10)),
  );
  const framesOn = async (target) =>
    (await statecade(project, 'run', 'shown.txt', '--target', target))
      .trim()
      .split('\n')
      .map((line) => ({ ...JSON.parse(line), actors: undefined }));
  const onNode = await framesOn('node');
  expect(onNode.at(-1).lcd[0]).toContain('All-time total');
  expect(await framesOn('pico')).toEqual(onNode);
}, 300_000);
