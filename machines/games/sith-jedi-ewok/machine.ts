import { assign, forwardTo, setup } from 'xstate';
import type { InputEvent, StickEvent } from '../../../drivers/events.ts';
import { buzzer, lcd, random } from '../../../drivers/hardware.ts';
import type { Result } from '../../game.ts';
import { asChoice, cycle } from '../../kit.ts';
import { placeFor } from '../../save/scores.ts';
import { chosenGame } from '../../save/settings.ts';
import { confirm } from '../../screens/confirm.ts';
import { drawPortrait } from './portraits.ts';
import {
  DRAW,
  DRAW_POINTS,
  FIGHTERS,
  LOSS,
  nameOf,
  outcomeOf,
  WIN,
  WIN_POINTS,
  type Fighter,
} from './rules.ts';
import { signing } from './signing.ts';

interface Context {
  round: number;
  score: number;
  own: Fighter;
  /** UNKNOWN until the player has chosen. */
  rival: Fighter;
  left: boolean;
}

const UNKNOWN = -1;

const withScore = (text: string, score: number): string =>
  text + (score + 'pts').padStart(16 - text.length);

const pairing = (context: Context, rival: string): string =>
  'R' + context.round + ' ' + nameOf(context.own) + ' vs ' + rival;

const ifLost = { guard: { type: 'outcomeIs', params: LOSS }, target: 'lost' } as const;

const toDialog = {
  'stick.*': { actions: 'toDialog' },
  'button.*': { actions: 'toDialog' },
} as const;

export const sithJediEwokMachine = setup({
  types: {} as { context: Context; events: InputEvent; output: Result | null },
  actors: { confirm, signing },
  actions: {
    changeFighter: assign({
      own: ({ context, event }) => cycle(context.own, (event as StickEvent).step, FIGHTERS),
    }),
    chooseRival: assign({ rival: () => random(FIGHTERS) }),
    score: assign({ score: ({ context }, points: number) => context.score + points }),
    nextRound: assign({ round: ({ context }) => context.round + 1, rival: UNKNOWN }),
    markLeft: assign({ left: true }),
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
    drumRoll: () => buzzer.play('< < < <', 70),
    cheer: () => buzzer.play('JNQVV', 90),
    shrug: () => buzzer.play('L LL', 90),
    sigh: () => buzzer.play('IE@==', 140),
    toDialog: forwardTo('dialog'),
  },
  guards: {
    // The push that asked for another go may still be held.
    isNewPush: ({ event }) => !(event as StickEvent).repeat,
    outcomeIs: ({ context }, outcome: number) => outcomeOf(context.own, context.rival) === outcome,
    earnedPlace: ({ context }) => placeFor(chosenGame(), context.score) < chosenGame().places,
    isChoosing: ({ context }) => context.rival === UNKNOWN,
    agreed: (_, agreed: boolean) => agreed,
  },
  delays: { suspense: 600, glance: 900 },
}).createMachine({
  id: 'sithJediEwok',
  description: 'Sith-Lord, Jedi, Ewok: rounds against a random rival, until the first loss.',
  context: { round: 1, score: 0, own: 0, rival: UNKNOWN, left: false },
  output: ({ context }) => (context.left ? null : { score: context.score }),
  initial: 'choosing',
  states: {
    choosing: {
      entry: ['showChoice', 'drawOwn'],
      on: {
        'stick.*': { guard: 'isNewPush', actions: ['changeFighter', 'showChoice', 'drawOwn'] },
        'button.press': 'duelling',
        'button.hold': 'askingToLeave',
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
          { target: 'decided', actions: 'sigh' },
        ],
      },
    },
    decided: {
      entry: 'showVerdict',
      on: {
        'button.press': [ifLost, { target: 'choosing', actions: 'nextRound' }],
        'button.hold': [ifLost, { target: 'askingToLeave' }],
      },
      initial: 'showingRival',
      states: {
        showingRival: { entry: 'drawRival', after: { glance: 'showingOwn' } },
        showingOwn: { entry: 'drawOwn', after: { glance: 'showingRival' } },
      },
    },
    askingToLeave: {
      invoke: {
        id: 'dialog',
        src: 'confirm',
        input: 'Leave',
        onDone: [
          {
            guard: { type: 'agreed', params: ({ event }) => event.output },
            target: 'over',
            actions: 'markLeft',
          },
          { guard: 'isChoosing', target: 'choosing' },
          { target: 'decided' },
        ],
      },
      on: toDialog,
    },
    lost: { always: [{ guard: 'earnedPlace', target: 'signing' }, { target: 'over' }] },
    signing: {
      invoke: { id: 'dialog', src: 'signing', onDone: 'over' },
      on: toDialog,
    },
    over: { type: 'final' },
  },
});
