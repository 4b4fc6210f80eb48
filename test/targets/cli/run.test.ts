import { readdirSync, writeFileSync } from 'node:fs';
import { useFolder } from '../node/support.ts';
import { converse, statecade } from './support.ts';

const inFolder = useFolder();

function run(scenario, ...args) {
  writeFileSync(inFolder('game.txt'), scenario);
  return statecade(['run', 'game.txt', ...args], { cwd: inFolder() });
}

test('it prints a frame for each show, from any folder, and keeps nothing', () => {
  writeFileSync(inFolder('tsconfig.json'), 'not even JSON');
  const { status, stdout, stderr } = run('show\npress\nshow');
  const frames = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(frames.map(({ ms }) => ms)).toEqual([0, 80]);
  expect(Object.keys(frames[0]).join()).toBe(
    'ms,lcd,matrix,tone,contrast,backlight,brightness,actors',
  );
  expect(readdirSync(inFolder())).toEqual(['game.txt', 'tsconfig.json']);
});

test('a bad line stops a file before anything runs or is saved', () => {
  const { status, stdout, stderr } = run('show\njump', '--save', 'a.save');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: line 2: "jump" is not a step/);
  expect(readdirSync(inFolder())).toEqual(['game.txt']);
});

test('standard input is answered line by line, and a failed expect ends it', async () => {
  const { ask, child, ended } = converse();
  expect((await ask('up')).lcd[0]).toContain('BAA');
  child.stdin.write('expect ZZZ\n');
  expect(await ended).toEqual({ status: 1, stderr: expect.stringMatching(/line 3: .*BAA/s) });
});

test('a reader that leaves early is no failure', async () => {
  const { ask, child, ended } = converse();
  await ask('');
  child.stdout.destroy();
  child.stdin.write('show\nshow\n');
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('a save is shut to a second process, and whole and open once the first is killed', async () => {
  const first = converse('--save', inFolder('a.save'));
  await first.ask('up\npress');
  const second = run('show', '--save', 'a.save');
  first.child.kill('SIGKILL');
  await first.ended;
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use') });
  expect(run('expect BAA', '--save', 'a.save')).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(inFolder())).toEqual(['a.save', 'game.txt']);
});
