import { assign, sendTo, setup, type DoneActorEvent } from 'xstate';
import type { InputEvent, StickEvent } from '../../../drivers/events.ts';
import { buzzer, lcd } from '../../../drivers/hardware.ts';
import type { Result } from '../../game.ts';
import { choose, chosen, type Option } from '../../save/options.ts';
import { DIFFICULTY } from '../../save/settings.ts';
import { extended, NONE, roundRow, type Sequence } from '../../sequence-actor/rules.ts';
import {
  sequenceActor,
  type LightEvent,
  type SequenceEvent,
} from '../../sequence-actor/sequence.ts';
import { drawPads } from './pads.ts';
import { LAST_ROUND, PADS, roundAt } from './rules.ts';

export const STRICT: Option = {
  key: 'ss',
  label: 'Simon strict',
  values: ['Off', 'On'],
  initial: 1,
};

function showStatus(top: string, score: number): void {
  const mode = (chosen(STRICT) ? 'Strict L' : 'Practice L') + (chosen(DIFFICULTY) + 1);
  lcd.show(top, mode.padEnd(12) + (score + 'pt').padStart(4));
}

export const simonMachine = setup({
  types: {} as {
    /** The score is the rounds completed, and `right` the right picks in the last one played. */
    context: { sequence: Sequence; score: number; right: number };
    events: InputEvent | SequenceEvent;
    output: Result;
  },
  actors: { sequenceActor },
  actions: {
    reset: assign({ sequence: '', score: 0 }),
    addPad: assign({ sequence: ({ context }) => extended(context.sequence, PADS) }),
    scoreRound: assign({ score: ({ context }) => context.sequence.length }),
    noteRightPicks: assign({
      right: ({ event }) => (event as object as DoneActorEvent<number>).output,
    }),
    switchMode: () => choose(STRICT, 1 - chosen(STRICT)),
    pickPad: sendTo('sequence', ({ event }) => ({
      type: 'pick',
      item: (event as StickEvent).direction,
    })),
    invite: () => showStatus('- Move to start', 0),
    say: ({ context }, cue: string) => showStatus(roundRow(context.sequence, cue), context.score),
    restPads: () => drawPads(NONE),
    lightPad: ({ event }) => drawPads((event as LightEvent).item),
    lightMissedPad: ({ context }) => drawPads(+context.sequence[context.right]),
    click: () => buzzer.play('[', 30),
    buzz: () => buzzer.play('767676', 100),
    cheer: () => buzzer.play('CLHOLTOX XX', 90),
  },
  guards: {
    // A stick that is still held is one pick, not several.
    isNewPush: ({ event }) => !(event as StickEvent).repeat,
    hasRoundsLeft: ({ context }) => context.score < LAST_ROUND,
    repeatedAll: ({ context }) => context.right === context.sequence.length,
    isStrict: () => !!chosen(STRICT),
  },
  delays: { verdict: 1500 },
}).createMachine({
  id: 'simon',
  description: 'Simon: repeat a sequence of four pads, which grows by one a round, up to 20.',
  context: { sequence: '', score: 0, right: 0 },
  output: ({ context }) => ({
    score: context.score,
    won: context.score === LAST_ROUND,
    practice: !chosen(STRICT),
  }),
  initial: 'running',
  states: {
    running: {
      on: { 'button.press': { target: '.waiting', actions: ['switchMode', 'reset', 'click'] } },
      initial: 'waiting',
      states: {
        waiting: {
          entry: ['invite', 'restPads'],
          on: { 'stick.*': { guard: 'isNewPush', target: 'round', actions: 'addPad' } },
        },
        round: {
          invoke: {
            id: 'sequence',
            src: 'sequenceActor',
            input: ({ context }) => roundAt(chosen(DIFFICULTY), context.sequence),
            onDone: { target: 'judging', actions: 'noteRightPicks' },
          },
          on: { light: { actions: 'lightPad' } },
          initial: 'watching',
          states: {
            watching: {
              entry: { type: 'say', params: 'Watch' },
              on: { yourTurn: 'repeating' },
            },
            repeating: {
              entry: { type: 'say', params: 'Repeat' },
              on: { 'stick.*': { guard: 'isNewPush', actions: 'pickPad' } },
            },
          },
        },
        judging: {
          always: [
            { guard: 'repeatedAll', target: 'passed', actions: 'scoreRound' },
            { guard: 'isStrict', target: '#simon.lost' },
            { target: 'slipped' },
          ],
        },
        passed: {
          always: [
            { guard: 'hasRoundsLeft', target: 'round', actions: 'addPad' },
            { target: '#simon.won' },
          ],
        },
        slipped: {
          description: 'In practice, the same sequence plays again.',
          entry: [{ type: 'say', params: 'NO!!' }, 'lightMissedPad', 'buzz'],
          after: { verdict: { target: 'round', actions: 'restPads' } },
        },
      },
    },
    lost: {
      description: 'A press no longer switches the mode, which would throw the score away.',
      entry: [{ type: 'say', params: 'NO!!' }, 'lightMissedPad', 'buzz'],
      after: { verdict: 'over' },
    },
    won: {
      entry: [{ type: 'say', params: 'WIN!!' }, 'cheer'],
      after: { verdict: 'over' },
    },
    over: { type: 'final' },
  },
});
