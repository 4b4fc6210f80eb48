import { assign, forwardTo, setup } from 'xstate';
import { ORANGE } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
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
import { stickStep } from '../stick.ts';
import { tune } from '../tune.ts';
import { confirm } from './confirm.ts';
import { SLIDERS } from './icons.ts';
import { nameEntry } from './name-entry.ts';

function allOptions(): Option[] {
  let all = consoleOptions();
  for (const game of cartridge.games) if (game.options) all = all.concat(game.options() ?? []);
  return all;
}

const drawOption = (option: Option): void =>
  lcd.show(ARROW_RIGHT + option.label, asChoice(option.values[chosen(option)]));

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

const changeValue = { type: 'changeValue', params: stickStep } as const;

const changeOption = [
  { guard: 'isOnTheme', actions: [changeValue, 'drawOption', 'playTheme'] },
  { guard: 'isOnSound', actions: [changeValue, 'drawOption', 'beep'] },
  { actions: [changeValue, 'drawOption'] },
] as const;

const toDialog = {
  'stick.*': { actions: 'toDialog' },
  'button.*': { actions: 'toDialog' },
} as const;

export const settings = setup({
  types: {} as { context: { row: number; options: Option[] }; events: InputEvent },
  actors: { nameEntry, confirm },
  actions: {
    toFirst: assign({ row: 0 }),
    toLast: assign({ row: ({ context }) => context.options.length - 1 }),
    toPrevious: assign({ row: ({ context }) => context.row - 1 }),
    toNext: assign({ row: ({ context }) => context.row + 1 }),
    changeValue: ({ context }, step: number) => change(context.options[context.row], step),
    playTheme: () => playTheme(),
    beep: () => buzzer.play(tune`G5 C6`, 80),
    clearScores: () => cartridge.games.forEach((game) => clearScores(game)),
    drawName: () => lcd.show(ARROW_RIGHT + 'Name: ' + playerName(), ' Right: change'),
    drawOption: ({ context }) => drawOption(context.options[context.row]),
    drawReset: () => lcd.show(ARROW_RIGHT + 'Reset scores', ' Right: reset'),
    drawIcon: () => showIcon(SLIDERS, ORANGE),
    sayCleared: () => lcd.show('Scores cleared', ''),
    toDialog: forwardTo('dialog'),
  },
  guards: {
    isOnFirst: ({ context }) => context.row === 0,
    isOnLast: ({ context }) => context.row === context.options.length - 1,
    isOnTheme: ({ context }) => context.options[context.row] === THEME,
    isOnSound: ({ context }) => context.options[context.row] === SOUND,
    agreed: (_, agreed: boolean) => agreed,
  },
  delays: { notice: 1000 },
}).createMachine({
  id: 'settings',
  description: 'One setting at a time. A change takes effect and is saved at once.',
  context: () => ({ row: 0, options: allOptions() }),
  initial: 'browsing',
  states: {
    browsing: {
      entry: 'drawIcon',
      on: { 'button.press': 'closed' },
      initial: 'onName',
      states: {
        onName: {
          entry: 'drawName',
          on: {
            'stick.up': 'onReset',
            'stick.down': { target: 'onOption', actions: 'toFirst' },
            'stick.right': '#settings.renaming',
          },
        },
        onOption: {
          entry: 'drawOption',
          on: {
            'stick.up': [
              { guard: 'isOnFirst', target: 'onName' },
              { actions: ['toPrevious', 'drawOption'] },
            ],
            'stick.down': [
              { guard: 'isOnLast', target: 'onReset' },
              { actions: ['toNext', 'drawOption'] },
            ],
            'stick.left': changeOption,
            'stick.right': changeOption,
          },
        },
        onReset: {
          entry: 'drawReset',
          on: {
            'stick.up': { target: 'onOption', actions: 'toLast' },
            'stick.down': 'onName',
            'stick.right': '#settings.askingToReset',
          },
        },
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
          { target: 'browsing.onReset' },
        ],
      },
      on: toDialog,
    },
    cleared: {
      entry: ['clearScores', 'sayCleared'],
      after: { notice: 'browsing.onReset' },
      on: { 'button.press': 'closed' },
    },
    closed: { type: 'final' },
  },
});
