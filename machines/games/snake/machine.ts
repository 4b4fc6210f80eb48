import { assign, forwardTo, sendParent, sendTo, setup } from 'xstate';
import type { InputEvent } from '../../../drivers/events.ts';
import { lcd } from '../../../drivers/hardware.ts';
import type { Result } from '../../game.ts';
import { chosen, type Option } from '../../save/options.ts';
import { DIFFICULTY } from '../../save/settings.ts';
import type { SnakeEvent } from '../../snake-actor/events.ts';
import { showStatus, snakeActor } from '../../snake-actor/snake.ts';
import { earnsLevel, LIVES, newLife, periodAt, startingLevel } from './rules.ts';

export const WALLS: Option = {
  key: 'sw',
  label: 'Snake walls',
  values: ['Kill', 'Wrap'],
  initial: 0,
};

export const snakeMachine = setup({
  types: {} as {
    context: { score: number; lives: number; level: number; meals: number };
    events: InputEvent | SnakeEvent;
    output: Result;
  },
  actors: { snakeActor },
  actions: {
    scoreMeal: assign({
      score: ({ context }) => context.score + context.level,
      meals: ({ context }) => context.meals + 1,
    }),
    levelUp: assign({ level: ({ context }) => context.level + 1 }),
    loseLife: assign({ lives: ({ context }) => context.lives - 1 }),
    drawStatus: ({ context }) =>
      showStatus('Score ' + context.score, 'Lives ' + context.lives + '  Level ' + context.level),
    drawScore: ({ context }) => lcd.print(0, 6, '' + context.score),
    drawLevel: ({ context }) => lcd.print(1, 15, '' + context.level),
    speedUp: sendTo('snake', ({ context }) => ({ type: 'pace', period: periodAt(context.level) })),
    steer: forwardTo('snake'),
    hurry: forwardTo('snake'),
    decide: sendParent(({ context }) => ({ type: 'decided', score: context.score })),
    claimPresses: sendParent({ type: 'claim', isClaimed: true }),
    releasePresses: sendParent({ type: 'claim', isClaimed: false }),
  },
  guards: {
    earnsLevel: ({ context }) => earnsLevel(context.meals + 1, context.level),
    filledBoard: (_, filled: boolean) => filled,
    isLastLife: ({ context }) => context.lives === 1,
  },
}).createMachine({
  id: 'snake',
  description: 'Snake: keeps the score, the level and three lives.',
  context: () => ({ score: 0, lives: LIVES, level: startingLevel(chosen(DIFFICULTY)), meals: 0 }),
  output: ({ context }) => ({ score: context.score, lives: context.lives, won: context.lives > 0 }),
  initial: 'living',
  states: {
    living: {
      entry: 'drawStatus',
      invoke: {
        id: 'snake',
        src: 'snakeActor',
        input: ({ context }) => newLife(context.level, !!chosen(WALLS)),
        onDone: [
          { guard: { type: 'filledBoard', params: ({ event }) => event.output }, target: 'won' },
          { guard: 'isLastLife', target: 'lost', actions: 'loseLife' },
          { target: 'living', reenter: true, actions: ['loseLife', 'releasePresses'] },
        ],
      },
      on: {
        'stick.*': { actions: 'steer' },
        'button.*': { actions: 'hurry' },
        // The player cannot tell the last crash from the others, so a press hurries them all.
        'end.crash': [{ guard: 'isLastLife', actions: 'decide' }, { actions: 'claimPresses' }],
        'end.full': { actions: 'decide' },
        meal: [
          {
            guard: 'earnsLevel',
            actions: ['scoreMeal', 'levelUp', 'drawScore', 'drawLevel', 'speedUp'],
          },
          { actions: ['scoreMeal', 'drawScore'] },
        ],
      },
    },
    won: { type: 'final' },
    lost: { type: 'final' },
  },
});
