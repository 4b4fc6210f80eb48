import { version } from '../../../package.json';
import { createProgram } from '../../../targets/cli/program.ts';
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
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  expect(() => createProgram().parse(args, { from: 'user' })).toThrow(message);
  write.mockRestore();
});

test('wrong usage exits with 2, and prints only to standard error', () => {
  expect(statecade(['ply'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('play'),
  });
});

test('play says so when there is no terminal', () => {
  expect(statecade(['play'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: play needs an interactive terminal.*\n$/),
  });
});
