import {
  BLUE,
  BRIGHT,
  DIM,
  GREEN,
  ORANGE,
  PURPLE,
  RED,
  WHITE,
  YELLOW,
} from '../../../drivers/colours.ts';
import { gameSnapshot } from '../../support/memory-player.ts';
import { readReport } from '../endings.ts';
import { around, ledsBy, leftAndRight, picture, spread, UNSEEN, upAndDown } from '../kit.ts';

const TILES = { key: 'mt', label: 'Memory tiles', values: [...'23456'], initial: 2 };
const HUES = {
  red: RED,
  orange: ORANGE,
  yellow: YELLOW,
  green: GREEN,
  blue: BLUE,
  purple: PURPLE,
  white: WHITE,
};
const SHADES = { Dim: DIM, Medium: 0, Bright: BRIGHT };
/** The middles of the tiles, clockwise, for each size of ring. */
const RINGS = {
  2: '1,1 6,6',
  3: '3,1 6,6 1,6',
  4: '1,1 6,1 6,6 1,6',
  5: '3,1 6,2 5,6 2,6 1,3',
  6: '2,1 5,1 6,4 5,6 2,6 1,3',
};
const [DOT, CROSS, SOLID, STAR] = ['....#....', '#.#.#.#.#', '#########', '.#.###.#.'];

export const game = {
  name: 'Color Memory',
  order: 4,
  key: 'cm',
  places: 5,
  options: [TILES],
  leavesOn: ['hold'],
  icon: picture('...##... ##.##.## ##....## ...##... ...##... ##....## ##.##.## ...##...', PURPLE),
  help:
    'Watch the tiles, then repeat them: right and left move the X, ' +
    'and a press picks. One mistake ends it. 30 rounds win. Hold to leave.',
};

function ring(tiles, lookOf, centre) {
  const leds = Array(64).fill(0);
  RINGS[tiles].split(' ').forEach((middle, tile) => {
    const [x, y] = middle.split(',').map(Number);
    picture(...lookOf(tile)).forEach((colour, at) => {
      if (colour) leds[(y - 1 + Math.floor(at / 3)) * 8 + x - 1 + (at % 3)] = colour;
    });
  });
  if (centre) for (const led of [27, 28, 35, 36]) leds[led] = centre;
  return leds;
}

function showRound({ round, tiles, child: { lit } }, cue, cursor) {
  const lookOf = (tile) => {
    const hue = Object.values(HUES)[tile];
    return tile === lit ? [SOLID, hue + BRIGHT] : [tile === cursor ? CROSS : DOT, hue];
  };
  return {
    lcd: [spread(`Round ${round}`, cue), spread(`Score ${round}`, `Tiles ${tiles}`)],
    leds: ring(tiles, lookOf, (lit ?? cursor) === undefined && WHITE + DIM),
  };
}

function showGrade({ round, won }) {
  const [hue, shade] = round > 21 ? [6, 2] : [Math.ceil(round / 3) - 1, (round - 1) % 3];
  const colour = Object.values(HUES)[hue] + Object.values(SHADES)[shade];
  return {
    lcd: [
      `${won ? 'Yes!' : 'Oops!'} Score ${round}`,
      `= ${Object.keys(SHADES)[shade]} ${Object.keys(HUES)[hue]}`,
    ],
    // In one colour: a step of stairs for each band, under a dot for each shade.
    leds: ledsBy((x, y) => (y ? x <= hue && y >= 7 - x : x % 2 === 0 && x <= 2 * shade) && colour),
  };
}

function judge(it) {
  if (it.child.count < it.round) return 'stunned';
  it.won = it.round === 30;
  if (it.won) return 'stunned';
  it.round++;
  return 'watching';
}

function turn(it, step) {
  it.picked = around(it.picked + step, it.tiles);
}

/** Plays some rounds right, and makes a mistake in the next, if there is one. */
function play(player, tiles, rounds) {
  player.set('Memory tiles', `${tiles}`).start('Color Memory').do('press');
  const context = () => gameSnapshot(player).context;
  const pick = (tile) => player.until(() => context().cursor === tile, 'right').do('press');
  const watch = () => player.until(() => player.sees('Repeat'), 'wait 250');
  for (let round = 1; round <= rounds; round++) {
    watch();
    for (const tile of context().sequence) pick(Number(tile));
    player.do('wait 350');
  }
  if (rounds < 30) {
    watch();
    pick((Number(context().sequence[0]) + 1) % tiles);
  }
  return readReport(player);
}

export const expectation = {
  machine: 'colorMemory',
  begin: (it) => ({
    tiles: Number(TILES.values[it.saved.value(TILES)]),
    round: 1,
    star: -1,
    picked: 0,
    flashMs: () => Math.max(850 - 50 * it.round, 400),
    gapMs: () => 100,
  }),
  states: {
    twinkling: {
      shows: ({ tiles, star }) => ({
        lcd: ['Press to start', `Tiles ${tiles}`],
        leds: ring(tiles, (tile) => [tile === star ? STAR : DOT, 1], 1),
        anyColour: true,
      }),
      lasts: 400,
      on: {
        timer(it) {
          it.star = (it.star + 1) % it.tiles;
          return 'twinkling';
        },
        press: 'watching',
      },
    },
    watching: { shows: (it) => showRound(it, 'Watch'), on: { yourTurn: 'repeating' } },
    repeating: {
      shows: (it) => showRound(it, 'Repeat', it.picked),
      on: { ...upAndDown(turn), ...leftAndRight(turn), done: judge },
    },
    stunned: {
      enter: ({ won, sound }) =>
        won ? sound.play('C5 G5 E5 C6 G5 E6 C6 G6 G6', 90) : sound.play('F#4 D4 B3 B3', 140),
      shows: showGrade,
      lasts: 500,
      on: { timer: 'admiring' },
    },
    admiring: { shows: showGrade, lasts: 2500, on: { timer: 'over', button: 'over' } },
    over: { ...UNSEEN, enter: (it) => (it.result = { score: it.round, won: it.won }) },
  },
  tours: {
    'wins on two tiles': (player) => play(player, 2, 30),
    'slips on three tiles': (player) => play(player, 3, 1),
    'slips on five tiles': (player) => play(player, 5, 2),
    'slips on six tiles': (player) => play(player, 6, 4),
  },
};
