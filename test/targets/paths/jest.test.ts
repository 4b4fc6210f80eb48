// `statecade/test` and the commands behind it, from a project of a user's.
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { testPaths } from '../../../targets/paths/jest.cjs';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';

const cwd = join(process.env.STATECADE_TEST_FOLDER, 'jest-project');

const FILES = {
  'package.json': '{}',
  'counter.js': `import { assign, createMachine, log } from 'xstate';
export default createMachine({
  id: 'counter',
  context: { n: 0 },
  on: {
    up: { actions: [log('up'), assign({ n: ({ context }) => context.n + 1 })] },
    never: { guard: () => false },
    check: { actions: ({ context }) => { if (context.n > 1) throw new Error('too high'); } },
  },
});`,
  'scenarios/console.txt': 'press',
  'scenarios/once.txt': 'machine counter.js\nsend up\nexpect context {"n": 1}',
  'paths.test.js': `const report = require('statecade/test').testPaths({ machine: 'counter.js', steps: 600 });
test('the report', () => expect(report.tours).toHaveLength(1));`,
};

test('plain Jest runs the generated tests, and `run` replays their failure', async () => {
  for (const folder of ['node_modules', 'scenarios'])
    mkdirSync(join(cwd, folder), { recursive: true });
  symlinkSync(resolve('.'), join(cwd, 'node_modules/statecade'), 'junction');
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

  const jest = [resolve('node_modules/jest/bin/jest.js'), '--json', '--transform={}'];
  const { stdout } = spawnSync(process.execPath, jest, { cwd, encoding: 'utf8' });
  const results = JSON.parse(stdout).testResults[0].assertionResults;
  expect(results.map(({ status }) => status)).toEqual(['passed', 'failed', 'todo', 'passed']);

  const [scenario] = /^machine [^]*send check\n/m.exec(results[1].failureMessages[0]);
  expect(scenario).toBe('machine counter.js\nseed 1\nsend up\nsend up\nsend check\n');
  writeFileSync(join(cwd, 'failure.txt'), scenario.replace('send check', 'show\n$&'));
  const replayed = await statecade(['run', 'failure.txt'], { cwd });
  expect(JSON.parse(replayed.stdout).context).toEqual({ n: 2 });
  expect(replayed).toMatchObject({ status: 1, stderr: 'up\nup\nerror: counter.js:8: too high\n' });
});

test.each([
  ['a dead end', `a: { on: { go: 'b' } }, b: {}`, 'is not final'],
  ['an unreachable state', `a: { on: { go: 'a' } }, b: { type: 'final' }`, 'state m.b'],
  ['what is not simulated', `a: { entry: () => new Waveform(8) }`, 'is not simulated'],
])('one of the generated tests fails for %s', (_, states, message) => {
  const folder = folderWith({
    'm.js': `import { createMachine } from 'xstate';
      export default createMachine({ id: 'm', initial: 'a', states: { ${states} } });`,
  })();
  const declare = jest.spyOn(globalThis, 'test').mockImplementation(() => {});
  testPaths({ machine: 'm.js', steps: 100, cwd: folder });
  const bodies = declare.mock.calls.map(([, body]) => body);
  declare.mockRestore();
  expect(() => bodies.forEach((body) => body())).toThrow(message);
});

test('each rule is a test, which says if it was proved', () => {
  const folder = folderWith({
    'm.js': `import { createMachine } from 'xstate';
      export default createMachine({ id: 'm', on: { go: {} } });
      export const rules = { runs: ({ state }) => state.status === 'active' };`,
  })();
  const declare = jest.spyOn(globalThis, 'test').mockImplementation(() => {});
  testPaths({ machine: 'm.js', steps: 100, cwd: folder });
  const titles = declare.mock.calls.map(([title]) => title);
  declare.mockRestore();
  expect(titles).toContain('m: runs (proved)');
});
