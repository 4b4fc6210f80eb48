import { connect } from '../../drivers/hardware.ts';
import { closeRun, entryCount, nameAt, saveScore, scoreAt } from '../../machines/save/scores.ts';
import { setPlayerName } from '../../machines/save/settings.ts';
import { reportOn } from '../../machines/screens/report.ts';

const game = { key: 'xy', places: 3 };
const reportOf = (result, seconds = 0) => reportOn({ game, result, seconds }).pages;

/** The table after runs with these scores, by AAA, BBB and so on. */
function tableAfter(...scores) {
  const saved = new Map();
  const store = { get: (key) => saved.get(key) ?? '', set: (key, value) => saved.set(key, value) };
  connect({ store, random: (count) => count - 1 });
  scores.forEach((score, at) => {
    setPlayerName('ABCD'[at].repeat(3));
    saveScore(game, score);
    closeRun();
  });
  return Array.from({ length: entryCount(game) }, (_, at) => nameAt(game, at) + scoreAt(game, at));
}

test('a full table drops its lowest score, and takes none that only equals it', () => {
  expect(tableAfter(5, 300, 7, 6)).toEqual(['BBB300', 'CCC7', 'DDD6']);
  expect(tableAfter(5, 300, 7, 5)).toEqual(['BBB300', 'CCC7', 'AAA5']);
});

test('a score too large to save is kept as the largest', () => {
  expect(tableAfter(70000)).toEqual(['AAA65535']);
});

test('the report compares a run with the table', () => {
  tableAfter(30, 20, 10);
  expect(reportOf({ score: 25, lives: 2 }, 125)).toEqual([
    'Score 25',
    'Time 2:05',
    'Lives left 2',
    'Record is 30',
    'Beat 2 players',
    'Take a bow',
  ]);
  expect(reportOf({ score: 15, won: true }).slice(2, 5).join()).toBe(
    'Lives left 1,Record is 30,Beat 1 player',
  );
  expect(reportOf({ score: 99, practice: true }).slice(2, 5).join()).toBe(
    'Lives left 0,Practice run,Beat 0 players',
  );
});
