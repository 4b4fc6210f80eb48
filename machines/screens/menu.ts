import { assign, setup } from 'xstate';
import { BLUE, ORANGE, PURPLE, YELLOW } from '../../drivers/colours.ts';
import type { InputEvent, StickEvent } from '../../drivers/events.ts';
import { ARROW_RIGHT } from '../../drivers/glyphs.ts';
import { buzzer, lcd, store } from '../../drivers/hardware.ts';
import type { Game } from '../game.ts';
import { asChoice, cycle, showIcon } from '../kit.ts';
import { chooseGame, chosenGame } from '../save/settings.ts';
import { gameBeside } from './game-choice.ts';
import { INFORMATION, QUESTION, SLIDERS, TROPHY } from './icons.ts';

export const START_GAME = 0;
export const ENTRIES = ['Start game', 'Settings', 'High scores', 'How to play', 'About'] as const;

/** For each SaveStatus. A warning covers the second row until the first move. */
const SAVE_WARNINGS = ['', 'Could not save! ', 'Save is too new!', 'Save was damaged'];

function draw(entry: number, game: Game): void {
  const below = entry ? ' ' + ENTRIES[cycle(entry, 1, ENTRIES.length)] : asChoice(game.name);
  lcd.show(ARROW_RIGHT + ENTRIES[entry], below);
  showIcon(
    [game.icon, SLIDERS, TROPHY, QUESTION, INFORMATION][entry],
    [game.colour, ORANGE, YELLOW, BLUE, PURPLE][entry],
  );
}

export const menu = setup({
  types: {} as {
    context: { entry: number; game: Game };
    events: InputEvent;
    input: number;
    output: number;
  },
  actions: {
    moveArrow: assign({
      entry: ({ context, event }) =>
        cycle(context.entry, (event as StickEvent).step, ENTRIES.length),
    }),
    changeGame: assign({
      game: ({ context, event }) => gameBeside(context.game, (event as StickEvent).step),
    }),
    saveGame: ({ context }) => chooseGame(context.game),
    draw: ({ context }) => draw(context.entry, context.game),
    warnIfUnsaved: () => store.status() && lcd.print(1, 0, SAVE_WARNINGS[store.status()]),
    click: () => buzzer.play('T', 20),
  },
  guards: { isOnStartGame: ({ context }) => context.entry === START_GAME },
}).createMachine({
  id: 'menu',
  description: 'Five entries. Its output is the one that was opened.',
  context: ({ input }) => ({ entry: input, game: chosenGame() }),
  output: ({ context }) => context.entry,
  initial: 'browsing',
  states: {
    browsing: {
      entry: ['draw', 'warnIfUnsaved'],
      on: {
        'stick.up': { actions: ['moveArrow', 'draw', 'click'] },
        'stick.down': { actions: ['moveArrow', 'draw', 'click'] },
        'stick.left': { guard: 'isOnStartGame', actions: ['changeGame', 'draw', 'saveGame'] },
        'stick.right': { guard: 'isOnStartGame', actions: ['changeGame', 'draw', 'saveGame'] },
        'button.press': 'opened',
      },
    },
    opened: { type: 'final' },
  },
});
