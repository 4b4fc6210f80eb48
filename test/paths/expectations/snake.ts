import { GREEN } from '../../../drivers/colours.ts';
import { scoreOf, tour } from '../../support/snake-player.ts';
import { readReport } from '../endings.ts';
import { picture, UNSEEN } from '../kit.ts';
import { DIFFICULTY } from '../saved.ts';

const WALLS = { key: 'sw', label: 'Snake walls', values: ['Kill', 'Wrap'], initial: 0 };
const STEP_MS = [400, 350, 300, 260, 220, 185, 155, 125];

export const game = {
  name: 'Snake',
  order: 1,
  key: 'sn',
  places: 5,
  options: [WALLS],
  leavesOn: ['press', 'hold'],
  icon: picture('........ .####.#. .#...... .######. ......#. ......#. .######. ........', GREEN),
  help:
    'Steer to the blinking food. Walls and your body cost one of 3 lives. ' +
    'Every 5 meals you get faster and score more. Press to leave.',
};

function begin(it) {
  let meals = 0;
  const life = {
    side: 8,
    wraps: it.saved.value(WALLS),
    period: () => STEP_MS[it.level - 1],
    feed() {
      it.score += it.level;
      if (++meals % 5 === 0 && it.level < STEP_MS.length) it.level++;
    },
  };
  return { life, score: 0, lives: 3, level: [1, 3, 5][it.saved.value(DIFFICULTY)] };
}

function endLife(it) {
  const won = it.child.filledBoard;
  if (!won && --it.lives) return 'living';
  it.result = { score: it.score, lives: it.lives, won };
  return won ? 'won' : 'lost';
}

export const expectation = {
  machine: 'snake',
  begin,
  states: {
    living: {
      shows: ({ score, lives, level }) => ({
        lcd: [`Score ${score}`, `Lives ${lives}  Level ${level}`],
      }),
      on: { done: endLife },
    },
    won: UNSEEN,
    lost: UNSEEN,
  },
  tours: {
    'hurries on from the first crash, then leaves': (player) =>
      player.start('Snake').waitFor('Ouch').do('press, expect Lives 2, press, expect Start game'),
    'hurries on from the last crash': (player) =>
      readReport(player.start('Snake').waitFor('Lives 1').waitFor('Ouch').do('press')),
    'fills the board, and hurries on': (player) =>
      readReport(
        tour(player.set('Difficulty', 'Hard').start('Snake'), () =>
          player.place.includes('full'),
        ).do('press'),
      ),
    'fills the board': (player) =>
      readReport(
        tour(player.set('Difficulty', 'Hard').start('Snake'), () => player.sees('You win!')),
      ),
    'climbs from the first level, then loses every life': (player) =>
      readReport(tour(player.set('Difficulty', 'Easy').start('Snake'), () => scoreOf(player) > 52)),
    'goes through each wall': (player) =>
      player
        .set('Snake walls', 'Wrap')
        .start('Snake')
        .do('wait 4500, up, wait 2700, left, wait 2700, down, wait 2700'),
  },
};
