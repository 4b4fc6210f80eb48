import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { boot } from '../drivers/save/support.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { Player } from '../support/player.ts';

const FIGHTERS = ['Sith', 'Jedi', 'Ewok'];

const started = (options) => new Player(options).toMenu().start('Sith Jedi Ewok');
const choose = (player, fighter) => player.until(() => player.lcd[1].includes(fighter), 'right', 3);
const fight = (player, fighter) => choose(player, fighter).do('press').waitFor('You ');
const scoreOf = (player) => Number(/(\d+)pts/.exec(player.lcd.join())[1]);

/** A console whose first round has just been decided between these two. */
function duel(own, rival) {
  for (let seed = 1; seed < 50; seed++) {
    const player = fight(started({ seed }), own);
    if (player.lcd[0] === `R1 ${own} vs ${rival}`) return player;
  }
  throw new Error(`${own} never met ${rival}.`);
}

function playToLoss(player, onVerdict = () => {}) {
  for (;;) {
    onVerdict(fight(player, 'Jedi'));
    if (player.sees('You lost')) return player;
    player.do('press');
  }
}

test.each([
  ['Sith', 'Sith', 'You drew', 25],
  ['Sith', 'Jedi', 'You lost', 0],
  ['Sith', 'Ewok', 'You won!', 100],
  ['Jedi', 'Sith', 'You won!', 100],
  ['Jedi', 'Jedi', 'You drew', 25],
  ['Jedi', 'Ewok', 'You lost', 0],
  ['Ewok', 'Sith', 'You lost', 0],
  ['Ewok', 'Jedi', 'You won!', 100],
  ['Ewok', 'Ewok', 'You drew', 25],
])('%s against %s is "%s", scores %i and waits for a press', (own, rival, verdict, points) => {
  const player = duel(own, rival).do('wait 10000');
  expect([player.lcd[1].slice(0, 8), scoreOf(player)]).toEqual([verdict, points]);
  expect(player.do('press').lcd[0]).toMatch(points ? 'Round 2' : 'Game over');
});

test('each fighter has an icon, and the verdict shows both in turn', () => {
  const chooser = started();
  const icons = FIGHTERS.map((fighter) => choose(chooser, fighter).frame.matrix.join());
  expect(new Set(icons).size).toBe(3);
  const player = duel('Sith', 'Ewok');
  const shown = [0, 900, 900].map((ms) => player.do(`wait ${ms + 1}`).frame.matrix.join());
  expect(shown).toEqual([icons[2], icons[0], icons[2]]);
});

test('a win, a draw and a loss each have their own jingle', () => {
  const jingles = FIGHTERS.map((rival) => {
    const player = duel('Sith', rival);
    return Array.from({ length: 8 }, () => player.do('wait 50').frame.tone);
  });
  expect(new Set(jingles.map(String)).size).toBe(3);
  for (const tones of jingles) expect(Math.max(...tones)).toBeGreaterThan(0);
});

test('the rival stays hidden for a moment', () => {
  expect(started().do('press').lcd).toEqual(['R1 Sith vs ...', '']);
});

test('a held stick moves the choice once', () => {
  expect(started().do('push left 700').lcd[1]).toBe('<     Ewok     >');
});

test('after the loss the name can be changed, and the score is listed under it', async () => {
  const player = playToLoss(duel('Jedi', 'Sith').do('press'));
  const score = scoreOf(player);
  expect(player.do('press').lcd[0]).toBe('Your name: AAA');
  expect(player.do('up, press').lcd).toEqual(['Game over', `Score ${score}`]);
  player.waitFor('You made top 10').do('press').open('High scores');
  expect(player.lcd[1]).toMatch(new RegExp(`1\\. BAA +${score}$`));
  await expectSameOnPico(player);
});

test('many runs add up their points, meet each rival about as often, and leave a top ten', () => {
  const player = started();
  const met = { Sith: 0, Jedi: 0, Ewok: 0 };
  const scores = [];
  for (let run = 0; run < 60; run++) {
    let [round, score] = [0, 0];
    playToLoss(player, () => {
      const rival = player.lcd[0].slice(-4);
      met[rival]++;
      score += { Sith: 100, Jedi: 25, Ewok: 0 }[rival];
      expect([player.lcd[0], scoreOf(player)]).toEqual([`R${++round} Jedi vs ${rival}`, score]);
    });
    scores.push(score);
    player.do('press, press, wait 600, press, right');
  }
  for (const count of Object.values(met)) expect(Math.abs(count - 60)).toBeLessThan(25);

  player.do('hold, right, press').open('High scores');
  scores.sort((a, b) => b - a);
  scores.slice(0, 10).forEach((score, place) => {
    expect(player.lcd[1]).toMatch(new RegExp(`${place + 1}\\. ?AAA +${score}$`));
    player.do('down');
  });
  expect(player.sees('11.')).toBe(false);
});

test.each([
  ['choosing', 'press, right'],
  ['the verdict', 'wait 1'],
])('a long press during %s asks, and No goes back to it', async (_, steps) => {
  const player = duel('Jedi', 'Sith').do(steps);
  const { lcd, matrix } = player.frame;
  expect(player.do('hold').lcd).toEqual(['are you sure?', 'Leave: →No  Yes']);
  expect(player.do('press').frame).toMatchObject({ lcd, matrix, tone: 0 });
  await expectSameOnPico(player);
});

const lostWithPoints = () => playToLoss(duel('Jedi', 'Sith').do('press'));

test('a long press at the name asks too, and No goes back to the letters so far', async () => {
  const player = lostWithPoints().do('press, up, right, hold, expect are you sure, press');
  expect(player.lcd).toEqual(['Your name: BAA', '↑↓←→ press  ^']);
  await expectSameOnPico(player.do('press, expect Game over'));
});

test.each([
  ['the verdict', 'wait 1', 'AAA'],
  ['the name', 'press, up, expect Your name: BAA', 'AAA'],
  ['the question at the name', 'press, hold, expect are you sure', 'AAA'],
  ['game over, with a new name', 'press, up, press, expect Game over', 'BAA'],
])('a power cut at %s keeps the score, once', async (_, steps, name) => {
  const player = lostWithPoints();
  const score = scoreOf(player);
  player.do(`${steps}, power-cycle`);
  expect(boot(player.memory).get('sj')).toBe(name + String.fromCharCode(score & 255, score >> 8));
  await expectSameOnPico(player);
});

test('the last place asks for a name too, and the report does not count the run twice', () => {
  const memory = new FlashMemory();
  const nine = 'ZOE\xff\x7f'.repeat(9);
  boot(memory).set('sj', `${nine}OLD\x01\0`);
  const player = playToLoss(started({ memory, seed: duel('Jedi', 'Sith').seed }));
  player.do('press, expect Your name, up, press').waitFor('You made top 10');
  expect(player.do('up, up').lcd[1]).toMatch('Beat 1 player ');
  expect(boot(memory).get('sj').slice(0, -2)).toBe(`${nine}BAA`);
});

test('a loss that does not beat a full table asks for no name', () => {
  const memory = new FlashMemory();
  boot(memory).set('sj', 'ZOE\xff\x7f'.repeat(10));
  const player = new Player({ memory }).toMenu().start('Sith Jedi Ewok');
  expect(playToLoss(player).do('press').lcd[0]).toBe('Game over');
});

test('Yes leaves for the menu, and the run is not scored', async () => {
  const player = duel('Jedi', 'Sith').do('hold, right, press');
  expect(player.lcd[0]).toBe('→Start game');
  expect(player.open('High scores').lcd.join()).toMatch(/no scores/i);
  await expectSameOnPico(player);
});

test('leaving a run that is already lost keeps its score', () => {
  const player = lostWithPoints();
  const score = scoreOf(player);
  expect(player.do('hold, expect Your name, hold, right, press').lcd).toEqual([
    'Game over',
    `Score ${score}`,
  ]);
  player.waitFor('You made top 10');
});
