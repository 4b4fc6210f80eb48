import { assign, forwardTo, sendParent, setup } from 'xstate';
import type { InputEvent } from '../../../drivers/events.ts';
import { HEART } from '../../../drivers/glyphs.ts';
import { lcd, matrix } from '../../../drivers/hardware.ts';
import { cartridge } from '../../cartridge.ts';
import type { Result } from '../../game.ts';
import { chosen, type Option } from '../../save/options.ts';
import { bestScore } from '../../save/scores.ts';
import { DIFFICULTY } from '../../save/settings.ts';
import type { SnakeEvent } from '../../snake-actor/events.ts';
import { showStatus, snakeActor } from '../../snake-actor/snake.ts';
import { startingScore, type WorldLevels } from './level.ts';
import { newLife } from './rules.ts';

interface Context {
  level: number;
  meals: number;
  best: number;
  /** A level file's starting score, which is shown but never saved. */
  headStart: number;
  won: boolean;
}

export function levelOption(): Option {
  const { names, initial, stamp } = cartridge.levels;
  return { key: 'jl', label: 'Jormung. level', values: names, initial, stamp };
}

export const jormungandrMachine = setup({
  types: {} as { context: Context; events: InputEvent | SnakeEvent; output: Result },
  actors: { snakeActor },
  actions: {
    scoreMeal: assign({ meals: ({ context }) => context.meals + 1 }),
    noteEnd: assign({ won: (_, filledBoard: boolean) => filledBoard }),
    drawStatus: ({ context }) =>
      showStatus(
        'Score ' + context.headStart,
        ('Best ' + context.best).padEnd(10) +
          HEART +
          (context.level ? ' Lv' + context.level : ' Rand'),
      ),
    drawScore: ({ context }) => lcd.print(0, 6, '' + (context.headStart + context.meals)),
    drawBest: ({ context }) => lcd.print(1, 5, '' + context.meals),
    steer: forwardTo('snake'),
    hurry: forwardTo('snake'),
    decide: sendParent(({ context }) => ({ type: 'decided', score: context.meals })),
  },
  guards: { beatsBest: ({ context }) => context.meals >= context.best },
}).createMachine({
  id: 'jormungandr',
  description: 'Jörmungandr: one life in a large world, and a point for each meal.',
  context: () => {
    const level = chosen(levelOption());
    const headStart = startingScore(cartridge.levels.packed[level]);
    return { meals: 0, headStart, best: bestScore(), level, won: false };
  },
  output: ({ context }) => ({ score: context.meals, won: context.won }),
  initial: 'roaming',
  states: {
    roaming: {
      entry: 'drawStatus',
      invoke: {
        id: 'snake',
        src: 'snakeActor',
        input: ({ context }) =>
          newLife(
            cartridge.levels.packed[context.level],
            (cartridge.levels as WorldLevels).periods[chosen(DIFFICULTY)],
            !matrix.hasColour,
          ),
        onDone: {
          target: 'over',
          actions: { type: 'noteEnd', params: ({ event }) => event.output },
        },
      },
      on: {
        'stick.*': { actions: 'steer' },
        'button.*': { actions: 'hurry' },
        'end.*': { actions: 'decide' },
        meal: [
          { guard: 'beatsBest', actions: ['scoreMeal', 'drawScore', 'drawBest'] },
          { actions: ['scoreMeal', 'drawScore'] },
        ],
      },
    },
    over: { type: 'final' },
  },
});
