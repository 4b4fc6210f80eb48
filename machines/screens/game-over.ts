import { assign, setup } from 'xstate';
import { RED, YELLOW } from '../../drivers/colours.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { ARROW_DOWN } from '../../drivers/glyphs.ts';
import { buzzer, lcd } from '../../drivers/hardware.ts';
import { cycle, showIcon } from '../kit.ts';
import { isNewPush, stickStep } from '../stick.ts';
import { tune } from '../tune.ts';
import { SAD_FACE, TROPHY } from './icons.ts';
import { RECORD_PAGE, reportOn, type Report, type Run } from './report.ts';

interface Context {
  run: Run;
  report: Report;
  page: number;
  playAgain: boolean;
}

function announce(won: boolean | undefined, score: string): void {
  lcd.show(won ? 'You win!' : 'Game over', score);
  showIcon(won ? TROPHY : SAD_FACE, won ? YELLOW : RED);
  buzzer.play(won ? tune`C5 E5 G5 C6 - G5 C6 C6 C6` : tune`G5 F5 D#5 D5 - C5 G4 G4`, 110);
}

const turnPage = { target: '.paging', actions: { type: 'turnPage', params: stickStep } } as const;

export const gameOver = setup({
  types: {} as { context: Context; events: InputEvent; input: Run; output: boolean },
  actions: {
    announce: ({ context }) => announce(context.run.result.won, context.report.pages[0]),
    congratulate: ({ context }) => {
      lcd.show('You made top ' + context.run.game.places, '');
      showIcon(TROPHY, YELLOW);
      buzzer.play(tune`G5 A5 C6 - E6 E6`, 80);
    },
    encourage: () => lcd.show('Try again', ''),
    turnPage: assign({
      page: ({ context }, step: number) => cycle(context.page, step, context.report.pages.length),
    }),
    drawPage: ({ context }) =>
      lcd.print(1, 0, context.report.pages[context.page].padEnd(15) + ARROW_DOWN),
    drawHint: () => lcd.print(1, 0, 'Right:play again'),
    choosePlayAgain: assign({ playAgain: true }),
  },
  guards: {
    earnedPlace: ({ context }) => context.report.place < context.run.game.places,
    // A stick that has been held since the crash must not start the next game.
    isNewPush,
  },
  delays: { lateReflex: 500, announcement: 2500, hesitation: 4000, hint: 1500 },
}).createMachine({
  id: 'gameOver',
  description: 'Shows both game-over screens. Its output is: play again?',
  context: ({ input }) => ({
    run: input,
    report: reportOn(input),
    page: input.result.practice ? RECORD_PAGE : 0,
    playAgain: false,
  }),
  output: ({ context }) => context.playAgain,
  entry: 'announce',
  initial: 'stunned',
  states: {
    stunned: {
      description: 'Ignores a press that was meant for the game.',
      after: { lateReflex: 'announcing' },
    },
    announcing: {
      after: { announcement: 'judging' },
      on: { 'button.press': 'judging' },
    },
    judging: {
      always: [
        { guard: 'earnedPlace', target: 'reviewing', actions: 'congratulate' },
        { target: 'reviewing', actions: 'encourage' },
      ],
    },
    reviewing: {
      on: {
        'stick.up': turnPage,
        'stick.down': turnPage,
        'stick.right': { guard: 'isNewPush', target: 'closed', actions: 'choosePlayAgain' },
        'button.press': 'closed',
      },
      initial: 'hesitating',
      states: {
        hesitating: { entry: 'drawPage', after: { hesitation: 'hinting' } },
        hinting: { entry: 'drawHint', after: { hint: 'paging' } },
        paging: { entry: 'drawPage' },
      },
    },
    closed: { type: 'final' },
  },
});
