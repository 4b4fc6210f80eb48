import { BLUE, BRIGHT, DIM, GREEN, RED, YELLOW } from '../../../drivers/colours.ts';
import { gameSnapshot } from '../../support/memory-player.ts';
import { readReport } from '../endings.ts';
import { ledsBy, picture, spread, UNSEEN } from '../kit.ts';
import { DIFFICULTY } from '../saved.ts';

const STRICT = { key: 'ss', label: 'Simon strict', values: ['Off', 'On'], initial: 1 };
const WAYS = ['up', 'right', 'down', 'left'];
const COLOURS = [GREEN, RED, BLUE, YELLOW];

export const game = {
  name: 'Simon',
  order: 3,
  key: 'si',
  places: 5,
  options: [STRICT],
  leavesOn: ['hold'],
  icon: picture('..####.. ...##... #......# ##....## ##....## #......# ...##... ..####..', YELLOW),
  help:
    'Watch the pads, then repeat them with the stick. 20 rounds win. Press ' +
    'for Strict (one life) or Practice (no high score). Hold to leave.',
};

/** Each pad is two dim dots at rest, and a bright wedge from its edge when lit. */
const pads = (lit) =>
  ledsBy((x, y) => {
    const depths = [y, 7 - x, 7 - y, x];
    const depth = Math.min(...depths);
    const pad = depths.indexOf(depth);
    if (pad !== depths.lastIndexOf(depth)) return 0;
    if (pad === lit) return COLOURS[pad] + BRIGHT;
    return depth === 1 && [3, 4].includes(pad % 2 ? y : x) && COLOURS[pad] + DIM;
  });

function status({ saved, score }) {
  const level = `L${saved.value(DIFFICULTY) + 1}`;
  return spread(`${saved.value(STRICT) ? 'Strict' : 'Practice'} ${level}`, `${score}pt`);
}

const saying =
  (cue, litOf = (child) => child.lit) =>
  (it) => ({
    lcd: [spread(`Round ${it.round}`, cue), status(it)],
    leds: pads(litOf(it.child)),
  });

const mistake = {
  enter: ({ sound }) => sound.play('G3 F#3 G3 F#3 G3 F#3', 100),
  shows: saying('NO!!', ({ items, count }) => items[count]),
  lasts: 1500,
};

const modeOf = ({ saved }) => (saved.value(STRICT) ? 'strict' : 'practice');

function switchMode(it) {
  it.saved.choose(STRICT, it.saved.value(STRICT) ? 0 : 1);
  it.sound.play('G6', 30);
  return modeOf(it);
}

const press = (it) => (it.saved.value(STRICT) && it.score ? 'asking' : switchMode(it));

const waiting = {
  enter: (it) => Object.assign(it, { round: 1, score: 0 }),
  shows: (it) => ({ lcd: ['- Move to start', status(it)], leds: pads() }),
  on: { press: switchMode, stick: (it, event) => !event.repeat && 'watching' },
};

function judge(it) {
  if (it.child.count < it.round) return it.saved.value(STRICT) ? 'lost' : 'slipped';
  it.score = it.round;
  if (it.round === 20) return 'won';
  it.round++;
  return 'watching';
}

/** Taps the round's pads, each `offBy` quarter turns from the right one. */
function repeat(player, { offBy = 0, pauseMs = 0 } = {}) {
  player.until(() => player.sees('Repeat'), 'wait 200');
  for (const pad of gameSnapshot(player).context.sequence) {
    player.do(`${WAYS[(Number(pad) + offBy) % 4]}, wait ${pauseMs}`);
  }
  return player.do('wait 350');
}

export const expectation = {
  machine: 'simon',
  begin: ({ saved }) => ({
    firstState: modeOf({ saved }),
    verb: 'Reset',
    flashMs: () => [600, 420, 240][saved.value(DIFFICULTY)],
    gapMs: () => [200, 140, 80][saved.value(DIFFICULTY)],
  }),
  states: {
    strict: waiting,
    practice: waiting,
    watching: { shows: saying('Watch'), on: { press, yourTurn: 'repeating' } },
    asking: {
      enter: (it) => (it.sequence = it.child),
      on: {
        done(it) {
          if (it.child.agreed) return switchMode(it);
          it.child = it.sequence;
          return 'watching';
        },
      },
    },
    repeating: {
      shows: saying('Repeat'),
      on: {
        press,
        stick(it, { type }) {
          it.picked = WAYS.indexOf(type.split('.')[1]);
        },
        done: judge,
      },
    },
    slipped: { ...mistake, on: { press: switchMode, timer: 'watching' } },
    lost: { ...mistake, on: { timer: 'over', button: 'over' } },
    won: {
      enter: ({ sound }) => sound.play('G4 E5 C5 G5 E5 C6 G5 E6 - E6 E6', 90),
      shows: saying('WIN!!'),
      lasts: 1500,
      on: { timer: 'over', button: 'over' },
    },
    switching: UNSEEN,
    judging: UNSEEN,
    over: {
      ...UNSEEN,
      enter(it) {
        it.result = { score: it.score, won: it.score === 20, practice: !it.saved.value(STRICT) };
      },
    },
  },
  tours: {
    'asks before a switch wipes a run'(player) {
      repeat(player.start('Simon').do('up')).do('press, press');
      const [first] = gameSnapshot(repeat(player).waitFor('Repeat')).context.sequence;
      player.do(`${WAYS[first]}, press, wait 300, press, press, right, press, press`);
      repeat(player.do('up')).do('press, down, press');
    },
    'wins, and hurries on'(player) {
      player.set('Difficulty', 'Hard').start('Simon').do('up');
      for (let round = 1; round <= 20; round++) repeat(player);
      readReport(player.do('press'));
    },
    wins(player) {
      player.set('Difficulty', 'Hard').start('Simon').do('up');
      for (let round = 1; round <= 20; round++) repeat(player);
      readReport(player);
    },
    'slips in practice, and goes on'(player) {
      player.set('Difficulty', 'Easy').start('Simon').do('press, up');
      for (const offBy of [0, 1, 0]) repeat(player, { offBy, pauseMs: 300 });
    },
  },
};
