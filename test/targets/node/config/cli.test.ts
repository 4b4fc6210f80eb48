import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statecade } from '../../../support/command.ts';
import { cells, levelText } from './support.ts';

const cwd = join(process.env.STATECADE_TEST_FOLDER, 'config-cli');
const FILES = {
  'statecade.config.json': '{ "gameSettings": { "rows": 8, "columns": 8 } }',
  'good.json': levelText({ direction: 'right' }, 'Café\x1b[2J'),
  'walled.json': levelText({ foodX: 0, foodY: 0, block: cells('1,0 0,1') }),
  'wide.json': levelText({ foodX: 8 }),
  'huge.json': ' '.repeat(2_000_000),
  'other/config.json': '{ "games": ["Jormungandr"], "levels": ["rich.json"] }',
  'other/rich.json': levelText({ sessionScore: 500 }),
  'other/lost.json': '{ "levels": ["gone.json"] }',
  'other/snake.json': '{ "games": ["snake"] }',
};

beforeAll(() => {
  mkdirSync(join(cwd, 'other'), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
});

const run = (command, input = '') => statecade(command.split(' '), { cwd, input });

test('level check draws a level on the board of the default config file', async () => {
  expect(await run('level check good.json')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: `good.json: "Café\\u001b[2J", on the LCD "Cafe?[2J"
   0         5
 0 . . . . . . . .
 1 . . . . . . . .
 2 . o o > . . * .
 3 . . . . . . . .
 4 . . . . . . . .
 5 . . . . . # . .
 6 . . . . . # . .
 7 . . . . . . . E
> head   o snake (3)   * food   E enemies (1)   # blocks (2)

`,
  });
});

test('level check --json prints a line for each valid file, and goes on after a bad one', async () => {
  const { status, stdout, stderr } = await run(
    'level check --json wide.json gone.json huge.json good.json walled.json',
  );
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    JSON.stringify({
      name: 'Café\x1b[2J',
      direction: 'RIGHT',
      food: { x: 6, y: 2 },
      snake: cells('3,2 2,2 1,2'),
      enemies: cells('7,7'),
      blocks: cells('5,5 5,6'),
    }),
    expect.stringContaining('Garden'),
    '',
  ]);
  expect(stderr).toMatch(
    /^error: wide.json.*8×8.*\nerror: Cannot read gone.json.*\nerror: huge.json.*1 MB.*\nwarning: walled.*\n$/,
  );
});

test.each([
  ['', 'Score 500'],
  [' --level wide.json --level good.json', 'Score 0'],
])('run with a config file%s starts on the last level given', async (levels, score) => {
  const steps = `press\npress\npress\nexpect ${score}\nexpect Lv${levels ? 8 : 6}\n`;
  expect(await run(`run - --config other/config.json${levels}`, steps)).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('build names every level that it cannot use', async () => {
  const { status, stderr } = await run('build --config other/lost.json --level huge.json');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: other.lost.json, line 1, column 14: Cannot read.*\nerror: huge/);
});

test('a level without Jörmungandr is a warning', async () => {
  expect(await run('run - --config other/snake.json --level good.json')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: The levels are left out/),
  });
});
