import { version } from '../../package.json';
import { statecade } from './support.ts';

test('--version prints the version', () => {
  expect(statecade(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('--help lists the commands, with examples', () => {
  const { status, stdout } = statecade(['--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/play.*run.*build.*Examples:/s);
});

test.each([
  [['ply'], 'Did you mean play?'],
  [['run'], 'missing required argument'],
  [['run', '-', '--target', 'uno'], 'node, pico'],
  [['run', '-', '--seed', '1.5'], 'whole number'],
])('%j is wrong usage', (args, message) => {
  expect(statecade(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('play says so when there is no terminal', () => {
  expect(statecade(['play'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: play needs an interactive terminal.*\n$/),
  });
});
