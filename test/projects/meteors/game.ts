// A game as someone who has read only Stately's docs would write it.
import {
  BLUE,
  buzzer,
  clamp,
  GREEN,
  HEART,
  icon,
  lcd,
  loadValue,
  matrix,
  ORANGE,
  saveValue,
  tune,
  WHITE,
  wrapped,
  type Game,
  type InputEvent,
  type Result,
} from 'statecade';
import { assertEvent, assign, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import { GROUND, meteor, type Meteor } from './meteor';

type Events =
  | InputEvent
  | { type: 'launch' | 'meteor.moved' }
  | { type: 'meteor.landed' | 'meteor.burst'; id: string };

const MOST_METEORS = 3;
let launched = 0;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

const machine = setup({
  types: {} as {
    context: { x: number; lives: number; score: number; beam: boolean; meteors: Meteor[] };
    events: Events;
    output: Result;
  },
  actors: {
    meteor,
    launcher: fromCallback(({ sendBack }) => {
      const timer = setInterval(() => sendBack({ type: 'launch' }), 1500);
      return () => clearInterval(timer);
    }),
    countdown: fromPromise(async () => {
      const began = Date.now();
      for (const word of ['Ready', 'Steady']) {
        lcd.show(`Raid ${loadValue(0) + 1}`, word);
        await sleep(500);
      }
      return Date.now() - began;
    }),
  },
  actions: {
    countRaid: () => saveValue(loadValue(0) + 1),
    steer: assign({ x: ({ context }, step: number) => clamp(context.x + step, 0, 7) }),
    launch: assign({
      meteors: ({ context, spawn }) => {
        const id = `rock${++launched}`;
        const pace = Math.max(200, 600 - 20 * context.score);
        return [...context.meteors, spawn('meteor', { id, input: { id, pace } })];
      },
    }),
    fire: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ beam: true });
      for (const each of context.meteors) enqueue.sendTo(each, { type: 'shot', x: context.x });
      enqueue(() => buzzer.play(tune`C6 G5`, 30));
    }),
    coolDown: assign({ beam: false }),
    remove: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['meteor.landed', 'meteor.burst']);
      enqueue.stopChild(event.id);
      enqueue.assign({ meteors: context.meteors.filter(({ id }) => id !== event.id) });
      if (event.type === 'meteor.burst') enqueue.assign({ score: context.score + 1 });
      else enqueue.assign({ lives: context.lives - 1 });
    }),
    clearSky: enqueueActions(({ context, enqueue }) => {
      context.meteors.forEach((each) => enqueue.stopChild(each));
      enqueue.assign({ meteors: [] });
    }),
    draw: ({ context }) => {
      lcd.show(`Score ${context.score}`, HEART.repeat(context.lives));
      if (context.beam) for (let y = 0; y < GROUND; y++) matrix.set(context.x, y, BLUE);
      for (const each of context.meteors) {
        const { x, y } = each.getSnapshot().context;
        matrix.set(x, y, ORANGE);
      }
      matrix.set(context.x, GROUND, GREEN);
      matrix.show();
    },
  },
  guards: {
    hasRoom: ({ context }) => context.meteors.length < MOST_METEORS,
    isBeaten: ({ context }) => context.lives === 0,
  },
}).createMachine({
  id: 'meteors',
  context: { x: 3, lives: 3, score: 0, beam: false, meteors: [] },
  output: ({ context }) => ({ score: context.score }),
  initial: 'countingDown',
  states: {
    countingDown: {
      invoke: { src: 'countdown', onDone: { target: 'raid', actions: 'countRaid' } },
    },
    raid: {
      type: 'parallel',
      entry: 'draw',
      exit: 'clearSky',
      always: { guard: 'isBeaten', target: 'over' },
      states: {
        ship: {
          on: {
            'stick.left': { actions: [{ type: 'steer', params: -1 }, 'draw'] },
            'stick.right': { actions: [{ type: 'steer', params: 1 }, 'draw'] },
          },
        },
        cannon: {
          initial: 'ready',
          states: {
            ready: { on: { 'button.press': 'firing' } },
            firing: {
              entry: ['fire', 'draw'],
              exit: ['coolDown', 'draw'],
              after: { 250: 'ready' },
            },
          },
        },
        sky: {
          invoke: { src: 'launcher' },
          on: {
            launch: { guard: 'hasRoom', actions: ['launch', 'draw'] },
            'meteor.moved': { actions: 'draw' },
            'meteor.landed': { actions: ['remove', 'draw'] },
            'meteor.burst': { actions: ['remove', 'draw'] },
          },
        },
      },
    },
    over: { type: 'final' },
  },
});

export default {
  name: 'Meteors',
  key: 'me',
  icon: icon`.#...... ......#. ...#.... ........ ........ ...#.... ..###... .#####..`,
  colour: WHITE,
  help: wrapped`Slide under a meteor and press to fire. Three that land end the raid.`,
  places: 3,
  machine,
} satisfies Game;
