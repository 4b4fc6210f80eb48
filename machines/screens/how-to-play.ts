import { assign, forwardTo, setup } from 'xstate';
import type { InputEvent, StickEvent } from '../../drivers/events.ts';
import type { Game } from '../game.ts';
import { asChoice, showIcon } from '../kit.ts';
import { chosenGame } from '../save/settings.ts';
import { gameBeside } from './game-choice.ts';
import { reader } from './reader.ts';

export const howToPlay = setup({
  types: {} as { context: { game: Game }; events: InputEvent },
  actors: { reader },
  actions: {
    changeGame: assign({
      game: ({ context, event }) => gameBeside(context.game, (event as StickEvent).step),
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
        input: ({ context }) => asChoice(context.game.name) + '\n' + context.game.help,
      },
      on: {
        'stick.left': { target: 'reading', reenter: true, actions: 'changeGame' },
        'stick.right': { target: 'reading', reenter: true, actions: 'changeGame' },
        'stick.*': { actions: 'toReader' },
        'button.press': 'closed',
      },
    },
    closed: { type: 'final' },
  },
});
