import { assign, forwardTo, sendParent, sendTo, setup } from 'xstate';
import type { InputEvent } from '../../../drivers/events.ts';
import { buzzer, lcd } from '../../../drivers/hardware.ts';
import type { Result } from '../../game.ts';
import { choose, chosen, type Option } from '../../save/options.ts';
import { DIFFICULTY } from '../../save/settings.ts';
import { confirm } from '../../screens/confirm.ts';
import type { SequenceEvent } from '../../sequence-actor/events.ts';
import { extended, NONE, roundRow, type Sequence } from '../../sequence-actor/rules.ts';
import { sequenceActor } from '../../sequence-actor/sequence.ts';
import { isNewPush, stickDirection } from '../../stick.ts';
import { tune } from '../../tune.ts';
import { drawPads } from './pads.ts';
import { LAST_ROUND, PADS, roundAt } from './rules.ts';

export const STRICT: Option = {
  key: 'ss',
  label: 'Simon strict',
  values: ['Off', 'On'],
  initial: 1,
};

function showStatus(top: string, isStrict: boolean, score: number): void {
  const mode = (isStrict ? 'Strict L' : 'Practice L') + (chosen(DIFFICULTY) + 1);
  lcd.show(top, mode.padEnd(12) + (score + 'pt').padStart(4));
}

export const simonMachine = setup({
  types: {} as {
    /** The score is the rounds completed, and `right` the right picks in the last one played. */
    context: { sequence: Sequence; score: number; right: number; isStrict: boolean };
    events: InputEvent | SequenceEvent;
    output: Result;
  },
  actors: { sequenceActor, confirm },
  actions: {
    reset: assign({ sequence: '', score: 0 }),
    addPad: assign({ sequence: ({ context }) => extended(context.sequence, PADS) }),
    scoreRound: assign({ score: ({ context }) => context.sequence.length }),
    noteRightPicks: assign({ right: (_, right: number) => right }),
    switchMode: assign({ isStrict: ({ context }) => !context.isStrict }),
    saveMode: ({ context }) => choose(STRICT, context.isStrict ? 1 : 0),
    decide: sendParent(({ context }) => ({
      type: 'decided',
      score: context.isStrict ? context.score : 0,
    })),
    toDialog: forwardTo('dialog'),
    pause: sendTo('sequence', { type: 'pause' }),
    resume: sendTo('sequence', { type: 'resume' }),
    pickPad: sendTo('sequence', (_, pad: number) => ({ type: 'pick', item: pad })),
    invite: ({ context }) => showStatus('- Move to start', context.isStrict, 0),
    say: ({ context }, cue: string) =>
      showStatus(roundRow(context.sequence, cue), context.isStrict, context.score),
    restPads: () => drawPads(NONE),
    lightPad: (_, pad: number) => drawPads(pad),
    lightMissedPad: ({ context }) => drawPads(parseInt(context.sequence[context.right], 10)),
    click: () => buzzer.play(tune`G6`, 30),
    buzz: () => buzzer.play(tune`G3 F#3 G3 F#3 G3 F#3`, 100),
    cheer: () => buzzer.play(tune`G4 E5 C5 G5 E5 C6 G5 E6 - E6 E6`, 90),
  },
  guards: {
    // A stick that is still held is one pick, not several.
    isNewPush,
    repeatedLast: ({ context }) => context.right === LAST_ROUND,
    repeatedAll: ({ context }) => context.right === context.sequence.length,
    isStrict: ({ context }) => context.isStrict,
    hasPointsToLose: ({ context }) => context.isStrict && context.score > 0,
    agreed: (_, agreed: boolean) => agreed,
  },
  delays: { verdict: 1500 },
}).createMachine({
  id: 'simon',
  description: 'Simon: repeat a sequence of four pads, which grows by one a round, up to 20.',
  context: () => ({ sequence: '', score: 0, right: 0, isStrict: !!chosen(STRICT) }),
  output: ({ context }) => ({
    score: context.score,
    won: context.score === LAST_ROUND,
    practice: !context.isStrict,
  }),
  on: { 'button.press': '.switching' },
  initial: 'waiting',
  states: {
    waiting: {
      entry: ['invite', 'restPads'],
      on: { 'stick.*': { guard: 'isNewPush', target: 'round', actions: 'addPad' } },
      initial: 'practice',
      states: { practice: { always: { guard: 'isStrict', target: 'strict' } }, strict: {} },
    },
    switching: { entry: ['switchMode', 'saveMode', 'reset', 'click'], always: 'waiting' },
    round: {
      invoke: {
        id: 'sequence',
        src: 'sequenceActor',
        input: ({ context }) => roundAt(chosen(DIFFICULTY), context.sequence),
        onDone: {
          target: 'judging',
          actions: { type: 'noteRightPicks', params: ({ event }) => event.output },
        },
      },
      on: {
        light: { actions: { type: 'lightPad', params: ({ event }) => event.item } },
        'button.press': { guard: 'hasPointsToLose', target: '.asking' },
      },
      initial: 'watching',
      states: {
        watching: { entry: { type: 'say', params: 'Watch' }, on: { yourTurn: 'repeating' } },
        repeating: {
          entry: { type: 'say', params: 'Repeat' },
          on: {
            'stick.*': { guard: 'isNewPush', actions: { type: 'pickPad', params: stickDirection } },
          },
        },
        asking: {
          entry: 'pause',
          invoke: {
            id: 'dialog',
            src: 'confirm',
            input: 'Reset',
            onDone: [
              {
                guard: { type: 'agreed', params: ({ event }) => event.output },
                target: '#simon.switching',
              },
              { target: 'watching', actions: ['restPads', 'resume'] },
            ],
          },
          on: {
            'stick.*': { actions: 'toDialog' },
            'button.press': { actions: 'toDialog' },
            light: {},
          },
        },
      },
    },
    judging: {
      always: [
        { guard: 'repeatedLast', target: 'won', actions: 'scoreRound' },
        { guard: 'repeatedAll', target: 'round', actions: ['scoreRound', 'addPad'] },
        { guard: 'isStrict', target: 'lost' },
        { target: 'slipped' },
      ],
    },
    slipped: {
      entry: [{ type: 'say', params: 'NO!!' }, 'lightMissedPad', 'buzz'],
      after: { verdict: { target: 'round', actions: 'restPads' } },
    },
    lost: {
      entry: [{ type: 'say', params: 'NO!!' }, 'lightMissedPad', 'buzz', 'decide'],
      after: { verdict: 'over' },
      on: { 'button.*': 'over' },
    },
    won: {
      entry: [{ type: 'say', params: 'WIN!!' }, 'cheer', 'decide'],
      after: { verdict: 'over' },
      on: { 'button.*': 'over' },
    },
    over: { type: 'final' },
  },
});
