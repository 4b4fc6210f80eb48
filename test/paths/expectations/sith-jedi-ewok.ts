import { BLUE, ORANGE, RED } from '../../../drivers/colours.ts';
import { readReport } from '../endings.ts';
import { beside, choice, picture, spread, UNSEEN } from '../kit.ts';

const FIGHTERS = [
  {
    name: 'Sith',
    beats: 'Ewok',
    leds: picture('...##... ..####.. .######. .#.##.#. .######. ###..### ##.##.## ########', RED),
  },
  {
    name: 'Jedi',
    beats: 'Sith',
    leds: picture('......## .....### ....###. .#.###.. ..###... ..##.... .#..#... #.......', BLUE),
  },
  {
    name: 'Ewok',
    beats: 'Jedi',
    leds: picture(
      '##....## ######## .#....#. #.#..#.# #......# #..##..# .#....#. ..####..',
      ORANGE,
    ),
  },
];
const WIN = { text: 'You won!', points: 100, tune: ['D5 F#5 A5 D6 D6', 90] };
const DRAW = { text: 'You drew', points: 25, tune: ['E5 - E5 E5', 90] };
const LOSS = { text: 'You lost', points: 0, tune: ['C#5 A4 E4 C#4 C#4', 140] };

export const game = {
  name: 'Sith Jedi Ewok',
  order: 5,
  key: 'sj',
  places: 10,
  leavesOn: [],
  icon: picture('#......# .#....#. ..#..#.. ...##... ...##... #.#..#.# .#....#. #.#..#.#', BLUE),
  help:
    'Sith beats Ewok, Ewok beats Jedi, Jedi beats Sith. Choose and press. ' +
    'A win scores 100, a draw 25. A loss ends the run. Hold to leave.',
};

function decide(it) {
  it.rival = FIGHTERS[it.context.rival];
  if (it.rival === it.own) it.outcome = DRAW;
  else it.outcome = it.own.beats === it.rival.name ? WIN : LOSS;
  it.score += it.outcome.points;
  it.sound.play(...it.outcome.tune);
  return 'showingRival';
}

function finish(it) {
  it.result = { score: it.score };
  return 'over';
}

function lose(it) {
  const last = it.parent.tableBefore[game.places - 1];
  return it.score > (last?.score ?? 0) ? 'signing' : finish(it);
}

function goOn(it) {
  if (it.outcome === LOSS) return lose(it);
  it.round++;
  it.outcome = undefined;
  return 'choosing';
}

const verdict = (who, next) => ({
  shows: (it) => ({
    lcd: [
      `R${it.round} ${it.own.name} vs ${it.rival.name}`,
      spread(it.outcome.text, `${it.score}pts`),
    ],
    leds: it[who].leds,
  }),
  lasts: 900,
  on: {
    timer: next,
    press: goOn,
    hold: (it) => (it.outcome === LOSS ? lose(it) : 'askingAfterDuel'),
  },
});

export const expectation = {
  machine: 'sithJediEwok',
  begin: () => ({ round: 1, score: 0, own: FIGHTERS[0], verb: 'Leave' }),
  tellApart: ({ outcome }) => outcome && (outcome === LOSS ? 'lost' : 'going on'),
  states: {
    choosing: {
      shows: ({ round, score, own }) => ({
        lcd: [spread(`Round ${round}`, `${score}pts`), choice(own.name)],
        leds: own.leds,
      }),
      on: {
        stick(it, { type, repeat }) {
          if (!repeat) it.own = beside(FIGHTERS, it.own, /right|down/.test(type) ? 1 : -1);
        },
        press: 'duelling',
        hold: 'askingBeforeDuel',
      },
    },
    duelling: {
      enter: ({ sound }) => sound.play('C4 - C4 - C4 - C4', 70),
      shows: ({ round, own }) => ({ lcd: [`R${round} ${own.name} vs ...`, ''], leds: own.leds }),
      lasts: 600,
      on: { timer: decide },
    },
    showingRival: verdict('rival', 'showingOwn'),
    showingOwn: verdict('own', 'showingRival'),
    askingBeforeDuel: { on: { done: ({ child }) => (child.agreed ? 'left' : 'choosing') } },
    askingAfterDuel: { on: { done: ({ child }) => (child.agreed ? 'left' : 'showingRival') } },
    signing: { on: { done: finish } },
    lost: UNSEEN,
    over: UNSEEN,
    left: UNSEEN,
  },
  tours: {
    'thinks of leaving after a win'(player) {
      player.start('Sith Jedi Ewok').until(() => player.sees('You won'), 'right, press, wait 700');
      player.do('hold, press, hold, right, press');
    },
    'plays run after run, then looks at the scores and resets them'(player) {
      player.start('Sith Jedi Ewok');
      for (let run = 0; run < 8; run++) {
        player.until(() => player.sees('You lost'), 'right, press, wait 1300');
        player.do(run % 2 ? 'press' : 'hold');
        if (player.sees('Your name'))
          player.do(`right, up, hold, press, ${run % 3 ? 'press' : 'hold, right, press'}`);
        readReport(player).do(run < 7 ? 'right' : 'press');
      }
      player.open('High scores').do('down, down, down, up, left, right, up, press');
      player.open('Settings').do('up, right, right, press');
    },
  },
};
