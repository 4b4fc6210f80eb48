import { assign, sendParent, setup } from 'xstate';
import { buzzer } from '../../drivers/hardware.ts';
import { tune } from '../tune.ts';
import type { RoundEvent } from './events.ts';
import { NONE, type Sequence } from './rules.ts';

/** What a game hands over for one round. */
export interface Round {
  sequence: Sequence;
  flashMs: number;
  gapMs: number;
}

/** One chord, so that any sequence sounds like a tune. */
const NOTES = tune`G4 C5 E5 G5 C6 E6`;
/** The end of the flash cuts the note short. */
const LONGEST_NOTE_MS = 1000;

export const sequenceActor = setup({
  types: {} as {
    /** `done` counts the items played back, and then those repeated. */
    context: { round: Round; done: number; item: number };
    events: RoundEvent;
    input: Round;
    output: number;
  },
  actions: {
    advance: assign({
      item: ({ context }) => parseInt(context.round.sequence[context.done], 10),
      done: ({ context }) => context.done + 1,
    }),
    rewind: assign({ done: 0 }),
    light: sendParent(({ context }) => ({ type: 'light', item: context.item })),
    darken: sendParent({ type: 'light', item: NONE }),
    sound: ({ context }) => buzzer.play(NOTES[context.item], LONGEST_NOTE_MS),
    silence: () => buzzer.stop(),
    handOver: sendParent({ type: 'yourTurn' }),
  },
  guards: {
    hasMore: ({ context }) => context.done < context.round.sequence.length,
    isRight: ({ context, event }) =>
      event.type === 'pick' && event.item === parseInt(context.round.sequence[context.done], 10),
  },
  delays: {
    breath: 700,
    flash: ({ context }) => context.round.flashMs,
    gap: ({ context }) => context.round.gapMs,
    echo: 250,
    blink: 50,
  },
}).createMachine({
  id: 'sequenceActor',
  description:
    'One round of Simon or Color Memory: plays a sequence back, then checks the repeat. Its output is how many picks were right.',
  context: ({ input }) => ({ round: input, done: 0, item: NONE }),
  output: ({ context }) => context.done,
  initial: 'playingBack',
  states: {
    playingBack: {
      on: { pause: 'interrupted' },
      initial: 'gettingReady',
      states: {
        gettingReady: { after: { breath: 'flashing' } },
        flashing: {
          entry: ['advance', 'light', 'sound'],
          exit: ['darken', 'silence'],
          after: {
            flash: [{ guard: 'hasMore', target: 'pausing' }, { target: '#sequenceActor.checking' }],
          },
        },
        pausing: { after: { gap: 'flashing' } },
      },
    },
    interrupted: { on: { resume: { target: 'playingBack', actions: 'rewind' } } },
    checking: {
      entry: ['rewind', 'handOver'],
      on: {
        resume: { actions: 'handOver' },
        pick: [
          { guard: 'isRight', target: '.echoing', actions: 'advance' },
          // A stray pick after the last one is no mistake.
          { guard: 'hasMore', target: 'over' },
        ],
      },
      initial: 'waiting',
      states: {
        waiting: {},
        echoing: {
          entry: ['light', 'sound'],
          exit: ['darken', 'silence'],
          on: { pick: { guard: 'isRight', target: 'separating', actions: 'advance' } },
          after: {
            echo: [{ guard: 'hasMore', target: 'waiting' }, { target: '#sequenceActor.over' }],
          },
        },
        separating: {
          description: 'Keeps two quick picks from running into one flash and one tone.',
          after: { blink: 'echoing' },
        },
      },
    },
    over: { type: 'final' },
  },
});
