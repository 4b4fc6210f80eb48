import { games } from '../catalogue.ts';
import { around, beside, choice, leftAndRight, spread, UNSEEN, upAndDown } from '../kit.ts';

function placeText({ saved, game, rank }) {
  const table = saved.table(game);
  const { name, score } = table[rank] ?? { name: '---', score: 0 };
  return table.length ? spread(`${rank + 1}. ${name}`, `${score}`) : 'No scores yet';
}

export const expectation = {
  machine: 'highScores',
  begin: ({ saved }) => ({ game: saved.game, rank: 0 }),
  states: {
    browsing: {
      shows: (it) => ({ lcd: [choice(it.game.name), placeText(it)], leds: it.game.icon }),
      on: {
        ...upAndDown((it, step) => {
          it.rank = around(it.rank + step, it.game.places);
        }),
        ...leftAndRight((it, step) => {
          Object.assign(it, { game: beside(games, it.game, step), rank: 0 });
        }),
        press: 'closed',
      },
    },
    closed: UNSEEN,
  },
};
