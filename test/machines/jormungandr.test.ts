import { createRandom } from '../../drivers/random.ts';
import { DOWN, RIGHT } from '../../drivers/events.ts';
import { connect } from '../../drivers/hardware.ts';
import { BUILT_IN, BUILT_IN_BOARD } from '../../machines/games/jormungandr/host/built-in.ts';
import { packLevels } from '../../machines/games/jormungandr/host/pack.ts';
import { DEFAULT_GAME_SETTINGS } from '../../machines/games/jormungandr/host/settings.ts';
import { cellsOf, keyOf, moved, reachable } from '../../machines/games/jormungandr/host/plan.ts';
import { newLife } from '../../machines/games/jormungandr/rules.ts';
import { BLOCK } from '../../machines/games/jormungandr/terrain.ts';
import { cellAt, ENEMY, FOOD } from '../../machines/snake-actor/world.ts';
import { defaultSetup } from '../../targets/node/setup.ts';
import { explore } from '../support/jormungandr-player.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { Player } from '../support/player.ts';
import { headOf, scoreOf } from '../support/snake-player.ts';

const row = (y, ...xs) => xs.map((x) => ({ x, y }));
const PLAN = {
  name: 'Mine',
  score: 0,
  direction: RIGHT,
  snake: row(12, 10, 9, 8),
  food: { x: 20, y: 3 },
  enemies: [],
  blocks: [],
};

function withLevel(plan, settings = {}) {
  const setup = defaultSetup();
  setup.content.levels = packLevels({ ...DEFAULT_GAME_SETTINGS, ...settings }, [
    { ...PLAN, ...plan },
  ]);
  return setup;
}

const play = (plan, settings) =>
  new Player({ setup: withLevel(plan, settings) }).toMenu().start('Jormungandr');

test.each(['Random terrain', ...BUILT_IN.map(({ name }) => name)])(
  'on %s a player who sees only the window and the LCD eats five times, on both targets',
  async (level) => {
    const player = new Player().toMenu().set('Jormung. level', level).start('Jormungandr');
    expect(explore(player, 5).lcd.join()).toMatch(/^Score 5.*,Best 5/);
    await expectSameOnPico(player.waitFor('Game over').do('expect Score 5'));
  },
);

test.each(BUILT_IN)('$name has no dead end and no closed room', ({ snake, blocks }) => {
  const open = reachable(BUILT_IN_BOARD, snake[0], blocks);
  const exits = (cell) => [0, 1, 2, 3].filter((way) => open.has(keyOf(moved(cell, way)))).length;
  expect(open.size).toBe(25 * 25 - blocks.length);
  expect(
    cellsOf(BUILT_IN_BOARD).filter((cell) => open.has(keyOf(cell)) && exits(cell) < 2),
  ).toEqual([]);
});

test.each([
  ['the edge', {}, 15],
  ['a block', { blocks: row(12, 14) }, 4],
  ['an enemy', { enemies: row(12, 14) }, 4],
])('%s ends the one life, and stays in sight', (_, plan, steps) => {
  const player = play(plan).do(`wait ${1800 + 200 * (steps - 1)}`);
  expect(player.sees('Ouch')).toBe(false);
  const { x, y } = headOf(player.do('wait 200'));
  expect(x).toBe(steps === 15 ? 6 : 2);
  expect(player.frame.matrix[y][x + 1]).toBe('#');
  expect(player.do('wait 900').lcd).toEqual(['Game over', 'Score 0']);
});

test('on one colour, blocks are steady, food flickers and enemies wink', () => {
  const player = play({ blocks: row(10, 11), food: { x: 12, y: 10 }, enemies: row(10, 13) });
  const seen = Array.from({ length: 8 }, () => player.do('wait 150').frame.matrix[1].slice(3, 6));
  expect([0, 1, 2].map((at) => seen.map((cells) => cells[at]).join(''))).toEqual([
    '########',
    '.#.#.#.#',
    '#.###.##',
  ]);
});

test('on one colour the head and the body blink in turn beside a steady block', () => {
  const blinks = (player) => {
    const seen = Array.from({ length: 4 }, () => player.do('wait 150').frame.matrix[3].slice(0, 4));
    return seen.map((cells) => cells.replace(/\w/g, '#'));
  };
  const blocks = row(12, 11);
  expect(blinks(play({ blocks }))).toEqual(['##.#', '####', '..##', '####']);
});

test('the countdown shows which way the food is', () => {
  expect(play({}).lcd[0]).toBe('Score 0    →↑3..');
});

test('the LCD points to food only while it is out of view', () => {
  const player = play({}).do('wait 1950');
  expect(player.lcd[0]).toBe('Score 0     →↑19');
  expect(player.waitFor(' ↑9').do('up').waitFor('↑6').do('wait 400').lcd[0]).toBe('Score 0');
});

test('a starting score is shown, but not saved', () => {
  const player = play({ score: 500, food: { x: 12, y: 12 } }).waitFor('Score 501');
  expect(scoreOf(player.waitFor('Game over'))).toBe(1);
});

test('the best score moves only once it is beaten', () => {
  const player = play({ food: { x: 12, y: 12 } });
  expect(player.lcd[1]).toMatch(/^Best 0 +\S Lv6$/);
  expect(explore(player, 2).lcd[1]).toMatch('Best 2');
  player.waitFor('You made top 5').do('right');
  expect(player.waitFor('Score 1').lcd[1]).toMatch('Best 2');
});

test('random terrain has no level number, and a press leaves it', () => {
  const player = new Player().toMenu().start('Jormungandr');
  expect(player.lcd[1]).toMatch(/Rand$/);
  expect(player.do('press').lcd[0]).toBe('→Start game');
});

test('eating the last cell in reach wins', () => {
  const blocks = [...row(11, 8, 9, 10, 11), ...row(12, 7, 12), ...row(13, 8, 9, 10, 11)];
  expect(play({ blocks, food: { x: 11, y: 12 } }).do('wait 3000').lcd).toEqual([
    'You win!',
    'Score 1',
  ]);
});

test('a first move to the side cannot be turned into the neck', () => {
  const player = play({ direction: DOWN }).do('left, wait 3000');
  expect(player.lcd[1]).toMatch('Best');
});

test('speed is the steps a second at medium difficulty', () => {
  const player = play({ food: { x: 18, y: 12 } }, { speed: 8 });
  expect(scoreOf(player.do('wait 2760'))).toBe(0);
  expect(scoreOf(player.do('wait 20'))).toBe(1);
});

test('a new level of the user’s is chosen, whatever was saved for other levels', () => {
  const first = new Player().toMenu().set('Jormung. level', 'Linear Chaos');
  const next = new Player({ setup: withLevel({}), memory: first.memory }).toMenu().open('Settings');
  expect(next.until(() => next.sees('Jormung. level'), 'down').lcd[1]).toMatch('Mine');
});

describe('random layouts', () => {
  const settings = { ...DEFAULT_GAME_SETTINGS, upperPadding: 2 };
  const lives = (level) =>
    Array.from({ length: 150 }, (_, seed) => {
      connect({ random: createRandom(seed) });
      const life = newLife(level, 200);
      const all = (kind) =>
        cellsOf(settings).filter(({ x, y }) => life.world.cells[cellAt(life.world, x, y)] === kind);
      return { life, all };
    });

  test('random terrain is one to five clusters of two to four, with the food in reach', () => {
    const counts = new Set();
    for (const { all } of lives(packLevels(settings, []).packed[0])) {
      const clusters = new Map();
      for (const { x, y } of all(BLOCK))
        clusters.set(`${x >> 2},${y >> 2}`, (clusters.get(`${x >> 2},${y >> 2}`) ?? 0) + 1);
      counts.add(clusters.size);
      expect([2, 3, 4]).toEqual(expect.arrayContaining([...clusters.values()]));
      expect(reachable(settings, { x: 2, y: 12 }, [...all(BLOCK), ...all(ENEMY)])).toContain(
        keyOf(all(FOOD)[0]),
      );
    }
    expect([...counts].sort()).toEqual([1, 2, 3, 4, 5]);
  });

  test('a meal brings one to five new enemies: not near the head, in the padding or walled in', () => {
    const blocks = [...row(20, 0, 1, 2, 3), ...[21, 22, 23, 24].flatMap((y) => row(y, 3))];
    const level = packLevels(settings, [
      { ...PLAN, blocks, enemies: row(5, 1, 2, 3, 4, 5, 6) },
    ]).packed.at(-1);
    const counts = new Set();
    for (const { life, all } of lives(level)) {
      life.restock(life.world);
      counts.add(all(ENEMY).length);
      for (const { x, y } of all(ENEMY))
        expect(Math.abs(x - 10) + Math.abs(y - 12)).toBeGreaterThan(2);
      expect(
        [...all(ENEMY), ...all(FOOD)].filter(({ x, y }) => y < 2 || (x < 3 && y > 20)),
      ).toEqual([]);
    }
    expect([...counts].sort()).toEqual([1, 2, 3, 4, 5]);
  });
});
