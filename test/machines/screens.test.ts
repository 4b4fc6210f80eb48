// What each of the console's screens shows, and how the stick moves through it.
import { BLUE, ORANGE, PURPLE, RED, WHITE, YELLOW } from '../../drivers/colours.ts';
import { asChoice } from '../../machines/kit.ts';
import { cartridgeOf, defaultSetup } from '../../targets/node/setup.ts';
import { Player } from '../support/player.ts';

const atMenu = (options) => new Player(options).toMenu();
const hues = (player) => [...new Set(player.device.leds.filter(Boolean))];
const { games } = cartridgeOf(defaultSetup());
const [first, last] = [games[0], games.at(-1)];
const [FIRST, LAST] = [asChoice(first.name), asChoice(last.name)];

function about(text) {
  const setup = defaultSetup();
  setup.content.about = text;
  return atMenu({ setup }).open('About');
}

test('the name entry shows each move at once, and the greeting uses the name', () => {
  const player = new Player();
  expect(hues(player)).toEqual([WHITE]);
  expect(player.do('up').lcd[0]).toBe('Your name: BAA');
  expect(player.do('right').lcd[1]).toBe('↑↓←→ press  ^');
  expect(player.do('left').lcd[1]).toBe('↑↓←→ press ^');
  expect(player.do('left, up, press').lcd[1]).toBe('    Hi, CAA!');
});

test('the menu shows the next entry below, and a colour for each', () => {
  const player = atMenu();
  expect([1, 2, 3, 4, 5].map(() => [player.do('down').lcd[1], ...hues(player)])).toEqual([
    [' High scores', ORANGE],
    [' How to play', YELLOW],
    [' About', BLUE],
    [' Start game', PURPLE],
    [FIRST, first.colour],
  ]);
});

test('the menu changes the game only on Start game, and saves it', () => {
  const player = atMenu();
  expect(player.do('down, left, left, right, up').lcd[1]).toBe(FIRST);
  expect(player.do('left').lcd[1]).toBe(LAST);
  expect(player.do('power-cycle').toMenu().lcd[1]).toBe(LAST);
});

test.each(['High scores', 'How to play'])('%s goes through the games, with icons', (entry) => {
  const player = atMenu().open(entry);
  expect([player.do('left').lcd[0], ...hues(player)]).toEqual([LAST, last.colour]);
  expect([player.do('right').lcd[0], ...hues(player)]).toEqual([FIRST, first.colour]);
});

test('About scrolls both ways, and ends on a blank row', () => {
  const player = about('one\ntwo\nthree');
  expect(player.do('down').lcd).toEqual(['two', 'three']);
  expect(player.do('wait 3000, down').lcd).toEqual(['three', '']);
  expect(player.do('up').lcd).toEqual(['two', 'three']);
});

test('text that fits the LCD stays still', () => {
  const player = about('one\ntwo');
  for (const step of ['wait 1300', 'up', 'down']) expect(player.do(step).lcd[0]).toBe('one');
});

describe('the reset of the scores', () => {
  const asked = () => atMenu().open('Settings').do('up, right');

  test('starts on No, and the arrow follows the stick', () => {
    const player = asked();
    expect([player.lcd[1], ...hues(player)]).toEqual(['Reset: →No  Yes', RED]);
    expect(player.do('right').lcd[1]).toBe('Reset:  No →Yes');
    expect(player.do('left').lcd[1]).toBe('Reset: →No  Yes');
    expect([player.do('press').lcd[0], ...hues(player)]).toEqual(['→Reset scores', ORANGE]);
  });

  test.each([
    ['wait 1000', '→Reset scores'],
    ['press', '→Settings'],
  ])('says that it is done, and "%s" leads to "%s"', (step, next) => {
    const player = asked().do('right, press, wait 500');
    expect(player.lcd).toEqual(['Scores cleared', '']);
    expect(player.do(step).lcd[0]).toBe(next);
  });
});

test('game over opens on the score, and up turns to the last page', () => {
  const player = atMenu().start('Sith Jedi Ewok');
  player.until(() => player.sees('Your name'), 'press, wait 700').do('press, wait 3100');
  expect(player.lcd[1]).toMatch(/^Score \d+ +↓$/);
  expect(player.do('up, up').lcd[1]).toMatch('Beat 0 players');
});

test('a player who hesitates at the report is told once how to play again', () => {
  const player = new Player().toMenu().start('Snake').waitFor('Try again');
  expect(player.do('wait 4100').lcd).toEqual(['Try again', 'Right:play again']);
  expect(player.do('wait 1500').lcd[1]).toMatch('Score 0');
  expect(player.do('wait 4100').lcd[1]).toMatch('Score 0');
});

test('left and right choose the game only on "Start game"', () => {
  const player = new Player().toMenu().do('down, left, right, right, up');
  expect(player.lcd[1]).toMatch('Snake');
});

test('leaving a game counts as input, and wakes a dimmed console', () => {
  const player = new Player().toMenu().start('Simon');
  const { backlight } = player.frame;
  expect(player.do('wait 61000').frame.backlight).toBeLessThan(backlight);
  expect(player.do('hold').frame.backlight).toBe(backlight);
});
