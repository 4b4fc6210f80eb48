import { BLUE } from '../../../drivers/colours.ts';
import { explore } from '../../support/jormungandr-player.ts';
import { readReport } from '../endings.ts';
import { picture, spread, UNSEEN } from '../kit.ts';
import { DIFFICULTY } from '../saved.ts';

const LEVEL = {
  key: 'jl',
  label: 'Jormung. level',
  initial: 0,
  values: [
    'Random terrain',
    'Chilly Meadows',
    'Tunnel Trouble',
    'Linear Chaos',
    'Diagonal Maze',
    'Snake Parade',
  ],
};

export const game = {
  name: 'Jormungandr',
  order: 2,
  key: 'jo',
  places: 5,
  options: [LEVEL],
  leavesOn: ['press', 'hold'],
  icon: picture('..###.#. .#..##.. #...##.# #......# #......# #......# .#....#. ..####..', BLUE),
  help:
    'One life in a big world. Arrows point to the food, which flickers fast. ' +
    'Avoid the edge, still blocks and winking enemies. Press to leave.',
};

export const expectation = {
  machine: 'jormungandr',
  begin: (it) => ({
    score: 0,
    best: it.saved.table(game)[0]?.score ?? 0,
    life: {
      side: 25,
      pulses: true,
      period: () => [286, 200, 154][it.saved.value(DIFFICULTY)],
      feed: () => it.score++,
    },
  }),
  states: {
    roaming: {
      shows: ({ score, best }) => ({
        lcd: [`Score ${score}`, spread(`Best ${Math.max(score, best)}`, '♥ Rand')],
      }),
      on: { done: 'over' },
    },
    over: {
      ...UNSEEN,
      enter: (it) => (it.result = { score: it.score, won: it.child.filledBoard }),
    },
  },
  tours: {
    'hurries on from the crash': (player) =>
      readReport(player.start('Jormungandr').waitFor('Ouch').do('press')),
    'sets a record, then beats it'(player) {
      readReport(explore(player.start('Jormungandr'), 2)).do('right');
      readReport(explore(player, 4));
    },
  },
};
