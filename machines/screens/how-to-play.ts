import { assign, forwardTo, setup } from 'xstate';
import type { InputEvent } from '../../drivers/events.ts';
import type { Game } from '../game.ts';
import { asChoice, showIcon } from '../kit.ts';
import { chosenGame } from '../save/settings.ts';
import { stickStep } from '../stick.ts';
import { gameBeside } from './game-choice.ts';
import { reader } from './reader.ts';

const changeGame = {
  target: 'reading',
  reenter: true,
  actions: { type: 'changeGame', params: stickStep },
} as const;

export const howToPlay = setup({
  types: {} as { context: { game: Game }; events: InputEvent },
  actors: { reader },
  actions: {
    changeGame: assign({
      game: ({ context }, step: number) => gameBeside(context.game, step),
    }),
    drawIcon: ({ context }) => showIcon(context.game.icon, context.game.colour),
    toReader: forwardTo('text'),
  },
}).createMachine({
  id: 'howToPlay',
  description: "Each game's help. Left and right go through the games.",
  context: () => ({ game: chosenGame() }),
  initial: 'reading',
  states: {
    reading: {
      entry: 'drawIcon',
      invoke: {
        id: 'text',
        src: 'reader',
        input: ({ context }) => [asChoice(context.game.name)].concat(context.game.help.split('\n')),
      },
      on: {
        'stick.left': changeGame,
        'stick.right': changeGame,
        'stick.*': { actions: 'toReader' },
        'button.press': 'closed',
      },
    },
    closed: { type: 'final' },
  },
});
