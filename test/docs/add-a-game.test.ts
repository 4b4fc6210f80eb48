// Follows docs/add-a-game.md from the packed package.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { manifestIn, newProject, run, statecade } from './packed.ts';
import { typeIn } from './tutorial.ts';

let project;
beforeAll(async () => {
  project = await newProject('my arcade');
  typeIn('docs/add-a-game.md', project, writeFileSync);
});

test('new refuses a folder that is in use', async () => {
  await expect(statecade(dirname(project), 'new', 'my arcade')).rejects.toThrow(
    'nothing was written',
  );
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
});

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
});
