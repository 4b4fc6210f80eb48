import { gameSnapshot } from '../support/memory-player.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { Player } from '../support/player.ts';
import { headOf, scoreOf, tour } from '../support/snake-player.ts';

const atMenu = (options) => new Player(options).toMenu();

/** The time between the next two steps. */
function stepTime(player) {
  const times = [0, 1].map(() => {
    const from = JSON.stringify(headOf(player));
    return player.until(() => JSON.stringify(headOf(player)) !== from, 'wait 5').frame.ms;
  });
  return times[1] - times[0];
}

test('a snake of three waits for the countdown, then sets off', () => {
  const player = atMenu().start('Snake');
  expect(player.lcd).toEqual(['Score 0      3..', 'Lives 3  Level 3']);
  expect(player.frame.matrix[4]).toMatch(/^###/);
  player.do('wait 1700, expect 1..');
  expect(headOf(player)).toEqual({ x: 2, y: 4 });
  expect(player.do('wait 400').lcd[0]).toBe('Score 0');
  expect(headOf(player)).toEqual({ x: 3, y: 4 });
});

test('the food blinks', () => {
  const player = atMenu().start('Snake');
  const lit = [0, 1, 2, 3].map(
    () => player.do('wait 150').frame.matrix.join('').split('#').length - 1,
  );
  expect(lit).toEqual([3, 4, 3, 4]);
});

test.each([
  ['Easy', 1, 400],
  ['Medium', 3, 300],
  ['Hard', 5, 220],
])('%s starts on level %i, at %i ms a step', (difficulty, level, ms) => {
  const player = atMenu().set('Difficulty', difficulty).start('Snake');
  expect(player.lcd[1]).toBe(`Lives 3  Level ${level}`);
  expect(stepTime(player)).toBe(ms);
});

test('a meal scores the level, and five meals raise it', () => {
  const player = atMenu().start('Snake');
  const scores = new Set();
  tour(player, () => scores.add(scoreOf(player)).size === 7);
  expect([...scores]).toEqual([0, 3, 6, 9, 12, 15, 19]);
  expect(player.lcd[1]).toBe('Lives 3  Level 4');
  expect(gameSnapshot(player).children.snake.getSnapshot().context.period).toBe(260);
});

test('a wall costs a life, and the score stays', () => {
  const player = atMenu().start('Snake');
  tour(player, () => scoreOf(player) > 0).waitFor('Lives 2');
  expect(scoreOf(player)).toBeGreaterThan(0);
  expect(headOf(player)).toEqual({ x: 2, y: 4 });
});

test('the third crash ends the game', () => {
  const player = atMenu().start('Snake').waitFor('Lives 1');
  expect(player.do('wait 4600').lcd[0]).toBe('Game over');
});

test('wrapping walls lead round to the other side', async () => {
  const player = atMenu().set('Snake walls', 'Wrap').start('Snake');
  player.until(() => headOf(player).x === 0, 'wait 50').do('up');
  player.until(() => headOf(player).y === 7, 'wait 50');
  expect(player.lcd[1]).toMatch('Lives 3');
  await expectSameOnPico(player);
});

test.each(['press', 'hold'])('a %s leaves for the menu, in silence', (button) => {
  const player = atMenu().start('Snake').do(button);
  expect(player.lcd[0]).toBe('→Start game');
  const { matrix } = player.frame;
  expect(player.do('wait 3000').frame).toMatchObject({ matrix, tone: 0 });
});

test.each([3, 2, 1])('a press during the Ouch of life %i only hurries it', async (lives) => {
  const player = atMenu().start('Snake');
  tour(player, () => scoreOf(player) > 0).waitFor(`Lives ${lives}`);
  const score = scoreOf(player.waitFor('Ouch'));
  expect(player.do('press').lcd).toEqual(
    lives > 1
      ? [expect.stringMatching(`^Score ${score} +3..`), `Lives ${lives - 1}  Level 3`]
      : ['Game over', `Score ${score}`],
  );
  await expectSameOnPico(player);
});

test.each([
  ['a press in the next life', 'press, press'],
  ['a long press', 'hold'],
  ['a press in the next game', 'hold, right, press, expect Best, press'],
])('after an earlier Ouch, %s still leaves', (_, steps) => {
  const player = atMenu().start('Snake').waitFor('Ouch');
  expect(player.do(steps).lcd[0]).toBe('→Start game');
});

test('a board filled to the last cell is a win, on both targets', async () => {
  const player = atMenu().set('Difficulty', 'Hard').start('Snake');
  const best = 5 * (5 + 6 + 7) + (61 - 15) * 8;
  tour(player, () => scoreOf(player) === best);
  expect(player.frame.matrix).toEqual(Array(8).fill('########'));
  expect(player.waitFor('You win!').lcd[1]).toBe(`Score ${best}`);
  expect(player.frame.tone).toBeGreaterThan(0);
  await expectSameOnPico(player);
});

test('a turn made during the countdown is the first step', () => {
  const player = new Player().toMenu().start('Snake');
  const { x, y } = headOf(player);
  expect(headOf(player.do('up, wait 2100'))).toEqual({ x, y: y - 1 });
});
