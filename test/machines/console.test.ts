import { Player } from '../support/player.ts';
import { playSnake, scoreOf } from '../support/snake-player.ts';

const atMenu = (options) => new Player(options).toMenu();
const page = (player) => player.lcd[1].replace('↓', '').trim();
const closeGameOver = (player) => player.do('wait 3100, press');

describe('the name', () => {
  test('starts as AAA; up and down change a character, left and right move', () => {
    const player = new Player().do('expect AAA, up, right, down, right, right, up, up, left, down');
    expect(player.lcd).toEqual(['Your name: B8C', '↑↓←→ press  ^']);
  });

  test('is filled in at the next power-on, once confirmed', () => {
    expect(new Player().do('up, power-cycle').lcd[0]).toMatch('AAA');
    expect(new Player().do('up, press, power-cycle').lcd[0]).toMatch('BAA');
  });
});

describe('the greeting', () => {
  test('moves and plays for two seconds', () => {
    const player = new Player().do('press, wait 200');
    const { matrix, tone } = player.frame;
    expect(tone).toBeGreaterThan(0);
    expect(player.do('wait 1700, expect Welcome to snake').frame.matrix).not.toEqual(matrix);
    expect(player.do('wait 100').lcd[0]).toBe('→Start game');
  });

  test('is skipped by a press, tune and all', () => {
    expect(atMenu().do('expect Start game').frame.tone).toBe(0);
  });
});

describe('the menu', () => {
  test('cycles through five entries, each with its own icon', () => {
    const player = atMenu();
    const frames = [1, 2, 3, 4, 5].map(() => player.do('down').frame);
    expect(frames.map(({ lcd }) => lcd[0].trim())).toEqual([
      '→Settings',
      '→High scores',
      '→How to play',
      '→About',
      '→Start game',
    ]);
    expect(new Set(frames.map(({ matrix }) => matrix.join())).size).toBe(5);
    expect(player.do('up').lcd[0]).toBe('→About');
  });

  test.each(['Settings', 'High scores', 'How to play', 'About'])(
    'a press returns from %s',
    (entry) => {
      const player = atMenu().open(entry);
      expect(player.sees(`→${entry}`)).toBe(false);
      expect(player.do('press').lcd[0]).toBe(`→${entry}`);
    },
  );
});

describe('settings', () => {
  test.each([
    ['LCD contrast', 'contrast'],
    ['LCD brightness', 'backlight'],
    ['Matrix bright', 'brightness'],
  ])('%s takes effect at once, stops at its end, and is saved', (label, field) => {
    const player = atMenu().open('Settings');
    player.until(() => player.sees(label), 'down').do('push right 2000');
    expect(player.frame[field]).toBe(1);
    expect(player.do('wait 50, left').frame[field]).toBe(7 / 8);
    expect(player.do('power-cycle').frame[field]).toBe(7 / 8);
  });

  test('sound off is silence in the greeting, the menu and a game', () => {
    const player = atMenu().set('Sound', 'Off').do('power-cycle');
    const tones = new Set();
    for (const move of ['press', 'press', 'down', 'up', 'press', 'wait 3000']) {
      tones.add(player.do(move).frame.tone);
      for (let count = 0; count < 30; count++) tones.add(player.do('wait 10').frame.tone);
    }
    expect([...tones]).toEqual([0]);
  });

  test('right opens the name', () => {
    const player = atMenu().open('Settings').do('right, expect Your name, down, press');
    expect(player.lcd[0]).toBe('→Name: 9AA');
  });

  test.each([
    ['press', '1. AAA'],
    ['right, press, wait 1000', 'No scores yet'],
  ])('the reset asks first: after "%s" the scores show "%s"', (answer, shown) => {
    const player = closeGameOver(playSnake(atMenu(), 3)).open('Settings');
    player.do(
      `up, expect Reset scores, push right 1500, wait 50, expect are you sure, ${answer}, press`,
    );
    expect(player.open('High scores').lcd[1]).toMatch(shown);
  });

  test('the button held at power-on restores the display and keeps the scores', () => {
    const { contrast, backlight, brightness } = new Player().frame;
    const player = closeGameOver(playSnake(atMenu(), 3));
    player.set('LCD contrast', '1').set('LCD brightness', '1').set('Matrix bright', '1');
    player.do(
      'button down, power-cycle, wait 1500, button up, wait 50, expect Your name, power-cycle',
    );
    expect(player.frame).toMatchObject({ contrast, backlight, brightness });
    expect(player.toMenu().open('High scores').lcd[1]).toMatch('1. AAA');
  });
});

describe('high scores', () => {
  test('are sorted, keep five, and put the older of two equals first', () => {
    const player = atMenu();
    const runs = [6, 9, 6, 3, 12, 3, 3].map((target, run) => {
      const score = scoreOf(playSnake(player, target));
      closeGameOver(player).open('Settings').do('right, up, press, press');
      return { name: `${'ABCDEFG'[run]}AA`, score };
    });
    expect(new Set(runs.map(({ score }) => score)).size).toBeLessThan(runs.length);

    player.open('High scores').do('up');
    const shown = [1, 2, 3, 4, 5, 1].map(() => player.do('down').lcd[1].split(/\s+/).join(' '));
    const best = runs.sort((a, b) => b.score - a.score);
    expect(shown).toEqual(
      [0, 1, 2, 3, 4, 0].map((at) => `${at + 1}. ${best[at].name} ${best[at].score}`),
    );
  });

  test('show 0 in an empty place', () => {
    const player = closeGameOver(playSnake(atMenu(), 3)).open('High scores');
    expect(player.do('down').lcd[1]).toBe('2. ---         0');
  });
});

describe('long text', () => {
  test('scrolls by itself, until the player takes over', () => {
    const player = atMenu().open('How to play');
    const [, second] = player.lcd;
    expect(player.do('wait 1300').lcd[0]).toBe(second);
    expect(player.do('up, wait 5000').lcd[1]).toBe(second);
  });

  test('About gives the name and version', () => {
    expect(atMenu().open('About').lcd.join(' ')).toMatch(/^Statecade Version \d+\.\d+\.\d+/);
  });
});

describe('game over', () => {
  test('has saved the score by the time that it appears', () => {
    const player = playSnake(atMenu(), 3);
    const score = scoreOf(player);
    expect(player.do('power-cycle').toMenu().open('High scores').lcd[1]).toMatch(
      new RegExp(`AAA +${score}$`),
    );
  });

  test('ignores a press in its first half second, and moves on at a later one', () => {
    const player = playSnake(atMenu(), 3);
    expect(player.do('wait 300, press').lcd[0]).toBe('Game over');
    expect(player.do('wait 150, press').lcd[0]).toBe('You made top 5');
  });

  test('moves on by itself, but only the player closes the second screen', () => {
    const player = playSnake(atMenu(), 3);
    expect(player.do('wait 60000').lcd[0]).toBe('You made top 5');
    expect(player.do('press').lcd[0]).toBe('→Start game');
  });

  test('pages through the run', () => {
    const player = closeGameOver(playSnake(atMenu(), 3));
    const startedAt = player.frame.ms;
    const score = scoreOf(playSnake(player, 15));
    const seconds = Math.floor((player.frame.ms - startedAt - 50) / 1000);
    player.do('wait 3100, up');
    expect([1, 2, 3, 4, 5, 6].map(() => page(player.do('down')))).toEqual([
      `Score ${score}`,
      `Time ${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`,
      'Lives left 0',
      'New record!',
      'Beat 1 player',
      expect.stringMatching(/^[A-Z]\D+$/),
    ]);
  });

  test('right plays again, but not a stick that has been held since the crash', () => {
    const player = playSnake(atMenu(), 3).do('push right 5000, wait 50, expect You made top 5');
    expect(player.do('right').lcd[1]).toMatch('Lives 3');
  });

  test('a score of 0 takes no place', () => {
    const player = atMenu().start('Snake').waitFor('Game over').do('expect Score 0, wait 3100');
    expect(player.lcd[0]).toBe('Try again');
    expect(player.do('press').open('High scores').lcd[1]).toBe('No scores yet');
  });
});
