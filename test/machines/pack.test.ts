// Levels, from a plan or the settings to the board that the player starts on.
import { createRandom } from '../../drivers/random.ts';
import * as colours from '../../drivers/colours.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../drivers/events.ts';
import { connect } from '../../drivers/hardware.ts';
import { BUILT_IN } from '../../machines/games/jormungandr/host/built-in.ts';
import { wordAt } from '../../machines/games/jormungandr/level.ts';
import { packLevel, packLevels } from '../../machines/games/jormungandr/host/pack.ts';
import { newLife } from '../../machines/games/jormungandr/rules.ts';
import { countFree } from '../../machines/snake-actor/free-cells.ts';
import { listsOf } from '../support/packed-level.ts';

const { BLUE, BRIGHT, DARK, DIM, GREEN, RED, WHITE, YELLOW } = colours;
const MARKS = { [DARK]: '.', [WHITE]: '@', [GREEN]: 'o', [YELLOW]: '*' };
Object.assign(MARKS, { [BLUE + DIM]: '#', [RED + BRIGHT]: 'E' });

const SMALL = { columns: 8, rows: 8, upperPadding: 0, initialSnakeSize: 3, speed: 5 };
const cells = (text) =>
  text.split(' ').map((pair) => ({ x: +pair.split(',')[0], y: +pair.split(',')[1] }));
const PLAN = {
  name: 'Mine',
  score: 0,
  direction: UP,
  snake: cells('3,2 3,3 4,3 5,3 5,2 5,1 4,1'),
  food: { x: 7, y: 0 },
  enemies: cells('6,5'),
  blocks: cells('0,6 1,6 2,7'),
};

function start(level, random = createRandom(1)) {
  connect({ random });
  const life = newLife(level, 200);
  const { cells, width, height } = life.world;
  const rowAt = (y) => [...cells.subarray(y * width + 1, (y + 1) * width - 1)];
  const rows = Array.from({ length: height - 2 }, (_, y) => rowAt(y + 1));
  return { ...life, rows: rows.map((row) => row.map((cell) => MARKS[cell & 63]).join('')) };
}

const terrain = (settings) => packLevels({ ...SMALL, ...settings }, []).packed[0];

test('a plan becomes its board, and nothing can spawn in a closed room', () => {
  const { rows, world } = start(packLevel(PLAN, SMALL));
  expect(rows).toEqual([
    '.......*',
    '....oo..',
    '...@.o..',
    '...ooo..',
    '........',
    '......E.',
    '##......',
    '..#.....',
  ]);
  expect(countFree(world.free)).toBe(64 - 7 - 3 - 2);
});

test('a first move to the side waits as a turn', () => {
  const firstMove = (direction) => start(packLevel({ ...PLAN, direction }, SMALL));
  expect(firstMove(UP)).toMatchObject({ heading: UP, turns: [] });
  expect(firstMove(LEFT)).toMatchObject({ heading: UP, turns: [LEFT] });
  const alone = { ...PLAN, snake: cells('3,2'), direction: DOWN };
  expect(start(packLevel(alone, SMALL))).toMatchObject({ heading: DOWN, turns: [] });
});

test('a plan without food gets food, and enemies of its own', () => {
  const { rows } = start(packLevel({ ...PLAN, food: undefined, enemies: [] }, SMALL));
  expect(rows.join('').replace(/[^*E@o]/g, '')).toMatch(/^(?=.*E)[^*]*\*[^*]*$/);
  expect(rows.join('').match(/[@o]/g)).toHaveLength(7);
});

test('a long starting snake is folded, with its head free to run', () => {
  const { rows, heading } = start(terrain({ initialSnakeSize: 14 }));
  expect(heading).toBe(RIGHT);
  expect(rows.slice(1, 6).map((row) => row.replace(/[^@o]/g, '.'))).toEqual([
    '........',
    '.....ooo',
    'oooooooo',
    'oo@.....',
    '........',
  ]);
});

test.each([
  [{}, '1,1 5,1 1,5 5,5'],
  [{ columns: 11, rows: 10 }, '1,2 5,2 1,6 5,6'],
  [{ rows: 11 }, '1,2 5,2 1,6 5,6'],
  [{ rows: 14 }, '1,4 5,4 1,8 5,8'],
  [{ rows: 12 }, '1,3 5,3 1,7 5,7'],
  [{ rows: 13 }, '1,3 5,3 1,7 5,7'],
  [{ upperPadding: 2 }, '1,5 5,5'],
  [{ initialSnakeSize: 14 }, '1,5 5,5'],
  [{ initialSnakeSize: 11 }, '1,1 5,1 1,5 5,5'],
])('with %j, clusters keep off the edge, the padding and the snake', (settings, sites) => {
  const level = terrain(settings);
  const width = wordAt(level, 0) + 2;
  const found = listsOf(level).sites.map(
    (cell) => `${(cell % width) - 1},${Math.floor(cell / width) - 1}`,
  );
  expect(found.join(' ')).toBe(sites);
});

test('a random layout has from one cluster of two blocks to a square on every site', () => {
  const blocks = (random) => start(terrain({}), random).rows.map((r) => r.replace(/[^#]/g, '.'));
  const [bare, squares] = ['........', '.##..##.'];
  expect(blocks(() => 0)).toEqual([bare, '.##.....', ...Array(6).fill(bare)]);
  expect(blocks((count) => count - 1)).toEqual(
    [0, 1].flatMap(() => [bare, squares, squares, bare]),
  );
});

test('the built-in levels are offered by name, each with a snake of three and its enemies', () => {
  const { names, packed, initial, stamp, periods } = packLevels(SMALL, []);
  expect(names.join()).toBe(
    'Random terrain,Chilly Meadows,Tunnel Trouble,Linear Chaos,Diagonal Maze,Snake Parade',
  );
  expect({ initial, stamp, periods }).toEqual({ initial: 0, stamp: '', periods: [286, 200, 154] });
  const lives = packed.slice(1).map((level) => start(level));
  expect(lives.map(({ rows }) => rows.join('').split('E').length - 1)).toEqual([4, 4, 18, 4, 6]);
  lives.forEach(({ rows, heading, turns }, at) => {
    expect([rows[12].slice(0, 5), heading, turns]).toEqual(['.oo@.', RIGHT, []]);
    expect(rows.join('').match(/#/g)).toHaveLength(BUILT_IN[at].blocks.length);
    expect(rows[at === 3 ? 13 : 12]).toContain('*');
  });
});

test('a level has the stamp that the first release saved for it', () => {
  const plan = { ...PLAN, score: 4, snake: cells('3,2 3,3 4,3') };
  expect(packLevels(SMALL, [plan]).stamp).toBe('hhv');
});

test('the stamp of the user’s levels is short, and changes with a name or a cell', () => {
  const plans = [PLAN, { ...PLAN, name: 'Mien' }, { ...PLAN, food: { x: 6, y: 0 } }];
  const stamps = plans.map((plan) => packLevels(SMALL, [plan]).stamp);
  expect(new Set(stamps).size).toBe(3);
  for (const stamp of stamps) expect(stamp).toMatch(/^\w{1,3}$/);
});
