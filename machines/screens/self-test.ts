import { assign, setup } from 'xstate';
import { GREEN } from '../../drivers/colours.ts';
import { LEFT, UP, type Direction, type InputEvent } from '../../drivers/events.ts';
import { buzzer, lcd } from '../../drivers/hardware.ts';
import { icon } from '../icon.ts';
import { showIcon } from '../kit.ts';
import { stickDirection } from '../stick.ts';
import { tune } from '../tune.ts';

/** No turn or mirror leaves this letter looking right. */
const LETTER_F = icon`
  ########
  #.......
  #.......
  ######..
  #.......
  #.......
  #.......
  #.......`;

const nameOf = (direction: Direction): string => ['up', 'right', 'down', 'left'][direction];

export const selfTest = setup({
  types: {} as { context: { wanted: Direction }; events: InputEvent },
  actions: {
    fillLcd: () => lcd.show('LCD test: press!', '0123456789ABCxyz'),
    showLetter: () => {
      lcd.show('Matrix test:', 'an upright F?');
      showIcon(LETTER_F, GREEN);
    },
    askForPush: ({ context }) => lcd.show('Stick: ' + nameOf(context.wanted), ''),
    sayWhatCame: (_, felt: Direction) => lcd.print(1, 0, ('Felt ' + nameOf(felt)).padEnd(10)),
    nextDirection: assign({ wanted: ({ context }) => context.wanted + 1 }),
    beep: () => {
      lcd.show('Buzzer test:', 'three notes?');
      buzzer.play(tune`C5 E5 G5`, 250);
    },
  },
  guards: {
    isWrong: ({ context }, felt: Direction) => felt !== context.wanted,
    isLast: ({ context }) => context.wanted === LEFT,
  },
  delays: { pause: 1500 },
}).createMachine({
  id: 'selfTest',
  description: 'Tries each part in turn, so that a wrong wire shows. A press moves on.',
  context: { wanted: UP },
  initial: 'testingLcd',
  states: {
    testingLcd: { entry: 'fillLcd', on: { 'button.press': 'testingMatrix' } },
    testingMatrix: { entry: 'showLetter', on: { 'button.press': 'testingStick' } },
    testingStick: {
      entry: 'askForPush',
      on: {
        'stick.*': [
          {
            guard: { type: 'isWrong', params: stickDirection },
            actions: { type: 'sayWhatCame', params: stickDirection },
          },
          { guard: 'isLast', target: 'testingBuzzer' },
          { actions: ['nextDirection', 'askForPush'] },
        ],
        'button.press': 'testingBuzzer',
      },
    },
    testingBuzzer: {
      entry: 'beep',
      after: { pause: { target: 'testingBuzzer', reenter: true } },
      on: { 'button.press': 'finished' },
    },
    finished: { type: 'final' },
  },
});
