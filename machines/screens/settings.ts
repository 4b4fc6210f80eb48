import { assign, forwardTo, setup } from 'xstate';
import { ORANGE } from '../../drivers/colours.ts';
import type { InputEvent, StickEvent } from '../../drivers/events.ts';
import { ARROW_RIGHT } from '../../drivers/glyphs.ts';
import { buzzer, lcd, store } from '../../drivers/hardware.ts';
import { cartridge } from '../cartridge.ts';
import { asChoice, clamp, cycle, showIcon } from '../kit.ts';
import { choose, chosen, type Option } from '../save/options.ts';
import { clearScores } from '../save/scores.ts';
import {
  applySettings,
  consoleOptions,
  playerName,
  playTheme,
  SOUND,
  THEME,
} from '../save/settings.ts';
import { confirm } from './confirm.ts';
import { SLIDERS } from './icons.ts';
import { nameEntry } from './name-entry.ts';

/** The name comes before the options, and the reset after them. */
const NAME_ROW = -1;

const allOptions = (): Option[] =>
  cartridge.games.reduce((all, game) => all.concat(game.options?.() ?? []), consoleOptions());

function draw(row: number, option: Option | undefined): void {
  if (option) lcd.show(ARROW_RIGHT + option.label, asChoice(option.values[chosen(option)]));
  else if (row === NAME_ROW) lcd.show(ARROW_RIGHT + 'Name: ' + playerName(), ' Right: change');
  else lcd.show(ARROW_RIGHT + 'Reset scores', ' Right: reset');
}

function change(option: Option, step: number): void {
  const { values } = option;
  const value = chosen(option);
  choose(
    option,
    typeof values === 'string'
      ? clamp(value + step, 0, values.length - 1)
      : cycle(value, step, values.length),
  );
  applySettings();
  store.tidy();
}

const changeValue = [
  { guard: 'isOnTheme', actions: ['changeValue', 'draw', 'playTheme'] },
  { guard: 'isOnSound', actions: ['changeValue', 'draw', 'beep'] },
  { guard: 'isOnOption', actions: ['changeValue', 'draw'] },
] as const;

const toDialog = {
  'stick.*': { actions: 'toDialog' },
  'button.*': { actions: 'toDialog' },
} as const;

export const settings = setup({
  types: {} as { context: { row: number; options: Option[] }; events: InputEvent },
  actors: { nameEntry, confirm },
  actions: {
    moveArrow: assign({
      row: ({ context, event }) =>
        cycle(context.row + 1, (event as StickEvent).step, context.options.length + 2) - 1,
    }),
    changeValue: ({ context, event }) =>
      change(context.options[context.row], (event as StickEvent).step),
    playTheme: () => playTheme(),
    beep: () => buzzer.play('OT', 80),
    clearScores: () => cartridge.games.forEach(clearScores),
    draw: ({ context }) => draw(context.row, context.options[context.row]),
    drawIcon: () => showIcon(SLIDERS, ORANGE),
    sayCleared: () => lcd.show('Scores cleared', ''),
    toDialog: forwardTo('dialog'),
  },
  guards: {
    isOnName: ({ context }) => context.row === NAME_ROW,
    isOnOption: ({ context }) => !!context.options[context.row],
    isOnTheme: ({ context }) => context.options[context.row] === THEME,
    isOnSound: ({ context }) => context.options[context.row] === SOUND,
    agreed: (_, agreed: boolean) => agreed,
  },
  delays: { notice: 1000 },
}).createMachine({
  id: 'settings',
  description: 'One setting at a time. A change takes effect and is saved at once.',
  context: () => ({ row: NAME_ROW, options: allOptions() }),
  initial: 'browsing',
  states: {
    browsing: {
      entry: ['draw', 'drawIcon'],
      on: {
        'stick.up': { actions: ['moveArrow', 'draw'] },
        'stick.down': { actions: ['moveArrow', 'draw'] },
        'stick.left': changeValue,
        'stick.right': [
          ...changeValue,
          { guard: 'isOnName', target: 'renaming' },
          { target: 'askingToReset' },
        ],
        'button.press': 'closed',
      },
    },
    renaming: {
      invoke: { id: 'dialog', src: 'nameEntry', onDone: 'browsing' },
      on: toDialog,
    },
    askingToReset: {
      invoke: {
        id: 'dialog',
        src: 'confirm',
        input: 'Reset',
        onDone: [
          { guard: { type: 'agreed', params: ({ event }) => event.output }, target: 'cleared' },
          { target: 'browsing' },
        ],
      },
      on: toDialog,
    },
    cleared: {
      entry: ['clearScores', 'sayCleared'],
      after: { notice: 'browsing' },
      on: { 'button.press': 'closed' },
    },
    closed: { type: 'final' },
  },
});
