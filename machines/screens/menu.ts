import { assign, setup } from 'xstate';
import { BLUE, ORANGE, PURPLE, YELLOW } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { ARROW_RIGHT } from '../../drivers/glyphs.ts';
import { buzzer, lcd, store, type SaveStatus } from '../../drivers/hardware.ts';
import type { Game } from '../game.ts';
import { asChoice, cycle, showIcon } from '../kit.ts';
import { chooseGame, chosenGame } from '../save/settings.ts';
import { stickStep } from '../stick.ts';
import { tune } from '../tune.ts';
import { gameBeside } from './game-choice.ts';
import { INFORMATION, QUESTION, SLIDERS, TROPHY } from './icons.ts';

export const START_GAME = 0;
export const ENTRIES = ['Start game', 'Settings', 'High scores', 'How to play', 'About'] as const;

/** A warning covers the second row until the first move. */
const warningFor = (status: SaveStatus): string =>
  ['', 'Could not save! ', 'Save is too new!', 'Save was damaged'][status];

function draw(entry: number, game: Game): void {
  const below = entry ? ' ' + ENTRIES[cycle(entry, 1, ENTRIES.length)] : asChoice(game.name);
  lcd.show(ARROW_RIGHT + ENTRIES[entry], below);
  showIcon(
    [game.icon, SLIDERS, TROPHY, QUESTION, INFORMATION][entry],
    [game.colour, ORANGE, YELLOW, BLUE, PURPLE][entry],
  );
}

const moveArrow = { actions: [{ type: 'moveArrow', params: stickStep }, 'draw', 'click'] } as const;
const changeGame = {
  guard: 'isOnStartGame',
  actions: [{ type: 'changeGame', params: stickStep }, 'draw', 'saveGame'],
} as const;

export const menu = setup({
  types: {} as {
    context: { entry: number; game: Game };
    events: InputEvent;
    input: number;
    output: number;
  },
  actions: {
    moveArrow: assign({
      entry: ({ context }, step: number) => cycle(context.entry, step, ENTRIES.length),
    }),
    changeGame: assign({
      game: ({ context }, step: number) => gameBeside(context.game, step),
    }),
    saveGame: ({ context }) => chooseGame(context.game),
    draw: ({ context }) => draw(context.entry, context.game),
    warnIfUnsaved: () => store.status() && lcd.print(1, 0, warningFor(store.status())),
    click: () => buzzer.play(tune`C6`, 20),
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
        'stick.up': moveArrow,
        'stick.down': moveArrow,
        'stick.left': changeGame,
        'stick.right': changeGame,
        'button.press': 'opened',
      },
    },
    opened: { type: 'final' },
  },
});
