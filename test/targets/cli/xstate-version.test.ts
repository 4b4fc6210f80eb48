import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { version as lowest } from 'xstate-lowest/package.json';
import { dependencies, peerDependencies } from '../../../package.json';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';

const xstateAt = (version) => ({ 'node_modules/xstate/package.json': { name: 'xstate', version } });

/** Runs Node in a project that has these files, and only as much of Statecade as the check needs. */
function nodeBeside(files, ...args) {
  const inProject = folderWith(files);
  for (const path of ['package.json', 'bin', 'tools'])
    cpSync(path, inProject(`node_modules/statecade/${path}`), { recursive: true });
  symlinkSync(resolve('node_modules/tsx'), inProject('node_modules/tsx'), 'junction');
  const env = { ...process.env, NODE_PATH: '' };
  return spawnSync(process.execPath, args, { cwd: inProject(), env, encoding: 'utf8' });
}

test('XState is only a peer, and its range starts at the release that the tests use', () => {
  expect(dependencies).not.toHaveProperty('xstate');
  expect(peerDependencies.xstate).toBe(`^${lowest}`);
});

test.each([
  ['4.38.3', 'has XState 4.38.3, and Statecade takes only XState 5.'],
  ['6.0.0-alpha.52', 'has XState 6.0.0-alpha.52, and Statecade takes only XState 5.'],
  ['5.19.0', `has XState 5.19.0, and Statecade needs ${lowest} or a later 5.x`],
  ['5.9.1', `has XState 5.9.1, and Statecade needs ${lowest} or a later 5.x`],
  [undefined, 'Statecade needs XState beside it.'],
])('beside XState %s, the command says in one line what to install', (version, cause) => {
  const files = version ? xstateAt(version) : { 'node_modules/.keep': '' };
  const result = nodeBeside(files, 'node_modules/statecade/bin/statecade.js', 'build');
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr).toMatch(/^error: .*Run "npm install xstate@5.*\n$/);
});

test('the Rollup plugins refuse it too', () => {
  const { status, stderr } = nodeBeside(xstateAt('4.38.3'), '-e', 'import("statecade/rollup")');
  expect(status).toBe(1);
  expect(stderr).toContain('Statecade takes only XState 5.');
});

describe('a command from outside the project, with an XState of its own', () => {
  const machine = `import { createMachine } from 'xstate';\nexport default createMachine({ id: 'lamp' });`;
  const runBeside = (version, line) =>
    statecade(line.split(' '), { cwd: folderWith({ ...xstateAt(version), 'lamp.js': machine })() });

  test.each(['compile lamp.js -o out.js', 'test lamp.js', 'charts lamp.js'])(
    '%s refuses a machine for XState 4',
    async (line) => {
      expect(await runBeside('4.38.3', line)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^error: This project has XState 4\.38\.3, .*\n$/),
      });
    },
  );

  test('takes a machine that was written for any XState 5', async () => {
    expect(await runBeside('5.19.0', 'compile lamp.js -o out.js')).toMatchObject({ status: 0 });
  });
});
