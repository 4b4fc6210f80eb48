import { assign, forwardTo, sendParent, setup, type DoneActorEvent } from 'xstate';
import type { InputEvent } from '../../../drivers/events.ts';
import { buzzer, lcd, random } from '../../../drivers/hardware.ts';
import type { Result } from '../../game.ts';
import { asChoice, cycle } from '../../kit.ts';
import { placeFor } from '../../save/scores.ts';
import { chosenGame } from '../../save/settings.ts';
import { confirm } from '../../screens/confirm.ts';
import { isNewPush, stickStep } from '../../stick.ts';
import { tune } from '../../tune.ts';
import { drawPortrait } from './portraits.ts';
import {
  DRAW,
  DRAW_POINTS,
  FIGHTERS,
  LOSS,
  nameOf,
  outcomeOf,
  SITH,
  WIN,
  WIN_POINTS,
  type Fighter,
} from './rules.ts';
import { signing } from './signing.ts';

interface Context {
  round: number;
  score: number;
  own: Fighter;
  /** In the latest duel. */
  rival: Fighter;
}

const withScore = (text: string, score: number): string =>
  text + (score + 'pts').padStart(16 - text.length);

const pairing = (context: Context, rival: string): string =>
  'R' + context.round + ' ' + nameOf(context.own) + ' vs ' + rival;

const ifLost = { guard: { type: 'outcomeIs', params: LOSS }, target: 'lost' } as const;

const toDialog = {
  'stick.*': { actions: 'toDialog' },
  'button.*': { actions: 'toDialog' },
} as const;

/** A no leads back to the state that asked. */
const askingToLeave = (from: 'choosing' | 'decided') =>
  ({
    invoke: {
      id: 'dialog',
      src: 'confirm',
      input: 'Leave',
      onDone: [
        {
          guard: {
            type: 'agreed',
            params: ({ event }: { event: DoneActorEvent<boolean> }) => event.output,
          },
          target: 'left',
        },
        { target: from },
      ],
    },
    on: toDialog,
  }) as const;

export const sithJediEwokMachine = setup({
  types: {} as { context: Context; events: InputEvent; output: Result | null },
  actors: { confirm, signing },
  actions: {
    changeFighter: assign({
      own: ({ context }, step: number) => cycle(context.own, step, FIGHTERS),
    }),
    chooseRival: assign({ rival: () => random(FIGHTERS) }),
    score: assign({ score: ({ context }, points: number) => context.score + points }),
    nextRound: assign({ round: ({ context }) => context.round + 1 }),
    showChoice: ({ context }) =>
      lcd.show(withScore('Round ' + context.round, context.score), asChoice(nameOf(context.own))),
    showChallenge: ({ context }) => lcd.show(pairing(context, '...'), ''),
    showVerdict: ({ context }) =>
      lcd.show(
        pairing(context, nameOf(context.rival)),
        withScore(
          ['You drew', 'You won!', 'You lost'][outcomeOf(context.own, context.rival)],
          context.score,
        ),
      ),
    drawOwn: ({ context }) => drawPortrait(context.own),
    drawRival: ({ context }) => drawPortrait(context.rival),
    drumRoll: () => buzzer.play(tune`C4 - C4 - C4 - C4`, 70),
    cheer: () => buzzer.play(tune`D5 F#5 A5 D6 D6`, 90),
    shrug: () => buzzer.play(tune`E5 - E5 E5`, 90),
    sigh: () => buzzer.play(tune`C#5 A4 E4 C#4 C#4`, 140),
    decide: sendParent(({ context }) => ({ type: 'decided', score: context.score })),
    toDialog: forwardTo('dialog'),
  },
  guards: {
    // The push that asked for another go may still be held.
    isNewPush,
    outcomeIs: ({ context }, outcome: number) => outcomeOf(context.own, context.rival) === outcome,
    earnedPlace: ({ context }) => placeFor(chosenGame(), context.score) < chosenGame().places,
    agreed: (_, agreed: boolean) => agreed,
  },
  delays: { suspense: 600, glance: 900 },
}).createMachine({
  id: 'sithJediEwok',
  description: 'Sith-Lord, Jedi, Ewok: rounds against a random rival, until the first loss.',
  context: { round: 1, score: 0, own: SITH, rival: SITH },
  output: ({ event }) => event.output as Result | null,
  initial: 'choosing',
  states: {
    choosing: {
      entry: ['showChoice', 'drawOwn'],
      on: {
        'stick.*': {
          guard: 'isNewPush',
          actions: [{ type: 'changeFighter', params: stickStep }, 'showChoice', 'drawOwn'],
        },
        'button.press': 'duelling',
        'button.hold': 'askingBeforeDuel',
      },
    },
    duelling: {
      description: 'Over sooner than a long press can be made.',
      entry: ['chooseRival', 'showChallenge', 'drumRoll'],
      after: {
        suspense: [
          {
            guard: { type: 'outcomeIs', params: WIN },
            target: 'decided',
            actions: [{ type: 'score', params: WIN_POINTS }, 'cheer'],
          },
          {
            guard: { type: 'outcomeIs', params: DRAW },
            target: 'decided',
            actions: [{ type: 'score', params: DRAW_POINTS }, 'shrug'],
          },
          { target: 'decided', actions: ['sigh', 'decide'] },
        ],
      },
    },
    decided: {
      entry: 'showVerdict',
      on: {
        'button.press': [ifLost, { target: 'choosing', actions: 'nextRound' }],
        'button.hold': [ifLost, { target: 'askingAfterDuel' }],
      },
      initial: 'showingRival',
      states: {
        showingRival: { entry: 'drawRival', after: { glance: 'showingOwn' } },
        showingOwn: { entry: 'drawOwn', after: { glance: 'showingRival' } },
      },
    },
    askingBeforeDuel: askingToLeave('choosing'),
    askingAfterDuel: askingToLeave('decided'),
    lost: { always: [{ guard: 'earnedPlace', target: 'signing' }, { target: 'over' }] },
    signing: {
      invoke: { id: 'dialog', src: 'signing', onDone: 'over' },
      on: toDialog,
    },
    over: { type: 'final', output: ({ context }) => ({ score: context.score }) },
    left: { type: 'final', output: null },
  },
});
