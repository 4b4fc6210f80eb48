import { games } from '../catalogue.ts';
import { beside, choice, leftAndRight, linesOf, UNSEEN } from '../kit.ts';

export const expectation = {
  machine: 'howToPlay',
  begin: ({ saved }) => ({ game: saved.game }),
  states: {
    reading: {
      enter: (it) =>
        (it.lines = [choice(it.game.name), ...(it.game.helpLines ?? linesOf(it.game.help))]),
      shows: ({ game }) => ({ leds: game.icon }),
      on: {
        ...leftAndRight((it, step) => {
          it.game = beside(games, it.game, step);
          return 'reading';
        }),
        press: 'closed',
      },
    },
    closed: UNSEEN,
  },
  tours: {
    'reads every page': (player) =>
      games.reduce((reader) => reader.do('wait 16000, right'), player.open('How to play')),
  },
};
