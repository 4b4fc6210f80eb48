import { cellsOf } from '../../../../machines/games/jormungandr/host/plan.ts';
import { addLevels } from '../../../../targets/node/levels/add-levels.ts';
import { listsOf } from '../../../support/packed-level.ts';
import { expectSameOnPico } from '../../../support/pico.ts';
import { Player } from '../../../support/player.ts';
import { levelText, read, setupFrom } from './support.ts';

/** The snake (tail first) and the cells where blocks may be scattered. */
function unpack(packed, columns) {
  const width = columns + 2;
  const lists = listsOf(packed);
  const snake = lists.tail;
  for (const way of lists.segments) snake.push(snake.at(-1) + [-width, 1, width, -1][way]);
  const sites = lists.sites.flatMap((cell) => [cell, cell + 1, cell + width, cell + width + 1]);
  const place = (cell) => ({ x: (cell % width) - 1, y: Math.floor(cell / width) - 1 });
  return { snake: snake.map(place), sites: sites.map(place) };
}

const extremes = [8, 9, 10, 11, 40].flatMap((rows) =>
  [8, 40].flatMap((columns) =>
    [1, Math.floor((rows * columns) / 4)].map((size) => [columns, rows, size]),
  ),
);

test.each(extremes)('random terrain on %i×%i fits a snake of %i', (columns, rows, size) => {
  const gameSettings = { columns, rows, initialSnakeSize: size, upperPadding: rows >> 1 };
  const { snake, sites } = unpack(setupFrom({ gameSettings }).content.levels.packed[0], columns);
  // As a level file, it must pass every check that a user's level does.
  const asFile = { snake: snake.toReversed(), block: sites, enemy: [], foodX: 0, foodY: rows - 1 };
  const { plan, warnings } = read(levelText(asFile), gameSettings);
  expect(warnings).toEqual([]);
  expect(plan.snake).toHaveLength(size);
  expect(sites).not.toHaveLength(0);
});

test("users' text stays text in a Pico build, and the fullest board plays there", async () => {
  const names = [
    `"a" 'b' \`c\``,
    '${x} */ //',
    '");reset();("',
    '</script>',
    'direction',
    '__proto__',
    'xstate.stop',
    'stick.up',
    'a\\n\\',
    '\0\x1b[2J\u2028x',
  ];
  const gameSettings = { rows: 40, columns: 40, upperPadding: 0 };
  const block = cellsOf(gameSettings).filter(({ y }) => y > 3);
  const plans = [
    ...names.map((name) => read(levelText({}, name)).plan),
    read(levelText({ block, enemy: [], sessionScore: 9998 }, 'Full'), gameSettings).plan,
  ];
  const about = { author: '`${a}` "\\', github: 'context' };
  const setup = addLevels(setupFrom({ games: ['jormungandr'], about, gameSettings }), plans);

  const player = new Player({ setup }).toMenu();
  player.start('Jormungandr').waitFor('Score 9999').do('hold');
  player.open('About').waitFor('By `${a}` "?').waitFor('GitHub: context').do('press');
  player.open('Settings').until(() => player.sees('Jormung. level'), 'down', 30);
  const seen = names.map(() => player.do('left').lcd[1].slice(1, -1).trim());

  expect(seen.reverse()).toEqual([...names.slice(0, -2), 'a?n?', '??[2J x']);
  await expectSameOnPico(player);
});
