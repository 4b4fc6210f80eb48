import { assign, setup } from 'xstate';
import type { InputEvent } from '../../drivers/events.ts';
import { lcd } from '../../drivers/hardware.ts';
import type { Game } from '../game.ts';
import { asChoice, cycle, showIcon } from '../kit.ts';
import { entryCount, nameAt, scoreAt } from '../save/scores.ts';
import { chosenGame } from '../save/settings.ts';
import { stickStep } from '../stick.ts';
import { gameBeside } from './game-choice.ts';

const describe = (game: Game, place: number): string =>
  entryCount(game)
    ? (place + 1 + '. ' + (nameAt(game, place) || '---')).padEnd(10) +
      ('' + scoreAt(game, place)).padStart(6)
    : 'No scores yet';

const scroll = { actions: [{ type: 'scroll', params: stickStep }, 'draw'] } as const;
const changeGame = { actions: [{ type: 'changeGame', params: stickStep }, 'draw'] } as const;

export const highScores = setup({
  types: {} as { context: { game: Game; place: number }; events: InputEvent },
  actions: {
    scroll: assign({
      place: ({ context }, step: number) => cycle(context.place, step, context.game.places),
    }),
    changeGame: assign({
      game: ({ context }, step: number) => gameBeside(context.game, step),
      place: 0,
    }),
    draw: ({ context }) => {
      lcd.show(asChoice(context.game.name), describe(context.game, context.place));
      showIcon(context.game.icon, context.game.colour);
    },
  },
}).createMachine({
  id: 'highScores',
  description: 'Up and down go through the places, left and right through the games.',
  context: () => ({ game: chosenGame(), place: 0 }),
  initial: 'browsing',
  states: {
    browsing: {
      entry: 'draw',
      on: {
        'stick.up': scroll,
        'stick.down': scroll,
        'stick.left': changeGame,
        'stick.right': changeGame,
        'button.press': 'closed',
      },
    },
    closed: { type: 'final' },
  },
});
