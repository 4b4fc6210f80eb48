// Which events can be heard. The tunes themselves are a matter of taste.
import { itemsOf, watchPlayback } from '../support/memory-player.ts';
import { Player } from '../support/player.ts';
import { scoreOf, tour } from '../support/snake-player.ts';

const atMenu = () => new Player().toMenu();

/** The pitches of the next `ms`, with each held note once. */
function heard(player, ms) {
  const tones = Array.from({ length: ms / 10 }, () => player.do('wait 10').frame.tone);
  return tones.filter((tone, at) => tone && tone !== tones[at - 1]);
}

test.each(['up', 'down'])('the menu clicks on %s', (way) => {
  const player = atMenu();
  player.device.setStick(0, way === 'up' ? -1 : 1);
  expect(heard(player, 200)).toHaveLength(1);
});

test('each theme tune is played as it is chosen, and no other setting plays one', () => {
  const player = atMenu().open('Settings').do('down, right');
  expect(heard(player, 200)).toEqual([]);
  player.until(() => player.sees('Theme tune'), 'down').do('wait 100');
  const tunes = [1, 2, 3].map(() => [heard(player.do('right'), 2000), player.lcd[1]]);
  expect(tunes.map(([, row]) => row.slice(1, -1).trim())).toEqual(['Rattle', 'Charmer', 'Slither']);
  expect(new Set(tunes.map(([tune]) => tune.join())).size).toBe(3);
  for (const [tune] of tunes) expect(tune.length).toBeGreaterThan(5);
});

test('turning the sound on beeps, and turning it off does not', () => {
  const player = atMenu().open('Settings');
  player.until(() => player.sees('Sound'), 'down');
  expect(heard(player.do('right'), 200)).toEqual([]);
  expect(heard(player.do('right'), 200)).not.toEqual([]);
});

test('Snake beeps its countdown, chirps at a meal, and groans at a crash', () => {
  const player = atMenu().start('Snake');
  expect(heard(player, 2000)).toHaveLength(4);
  tour(player, () => scoreOf(player) > 0);
  expect(player.frame.tone).toBeGreaterThan(0);
  player.do('wait 100').until(() => player.frame.tone, 'wait 10');
  const groan = heard(player, 500);
  expect(groan).toHaveLength(4);
  expect(groan).toEqual(groan.toSorted((a, b) => b - a));
  expect(heard(player.waitFor('Game over'), 1000).length).toBeGreaterThan(3);
  expect(heard(player.waitFor('You made top 5'), 600).length).toBeGreaterThan(2);
});

test('Simon clicks when its mode changes', () => {
  const player = atMenu().start('Simon').do('button down, wait 50, button up');
  expect(heard(player, 100)).toHaveLength(1);
});

test('a practice mistake in Simon buzzes and shows the missed pad, for a while', () => {
  const player = atMenu().start('Simon').do('press');
  const resting = player.frame.matrix.join();
  const lit = ({ matrix }) => (matrix.join() === resting ? undefined : matrix.join());
  const [missed] = itemsOf(watchPlayback(player.do('up'), lit, 50));
  player.do(missed.startsWith('.######.') ? 'down' : 'up');
  expect(heard(player, 700).length).toBeGreaterThan(3);
  expect(lit(player.frame)).toBe(missed);
  expect(lit(player.waitFor('Watch').frame)).toBeUndefined();
});

test('a duel starts with a drum roll', () => {
  expect(heard(atMenu().start('Sith Jedi Ewok').do('press'), 450).length).toBeGreaterThan(2);
});
