// A mole comes up on one of four sides. Push the stick that way before it goes.
import {
  buzzer,
  GREEN,
  HEART,
  icon,
  isNewPush,
  lcd,
  matrix,
  random,
  stickDirection,
  tune,
  wrapped,
  type Game,
  type InputEvent,
  type Result,
  type Rules,
} from 'statecade';
import { assign, setup } from 'xstate';

const HOLES = [
  { x: 3, y: 0 },
  { x: 7, y: 3 },
  { x: 4, y: 7 },
  { x: 0, y: 4 },
];
const FIELDS = ['Garden', 'Meadow', 'Golf course'];
const HITS_PER_FIELD = 5;
const MOST_LIVES = 4;

const fieldOf = (hits: number) =>
  FIELDS[Math.min(Math.floor(hits / HITS_PER_FIELD), FIELDS.length - 1)];

const machine = setup({
  types: {} as {
    context: { hole: number; hits: number; lives: number };
    events: InputEvent;
    output: Result;
  },
  actions: {
    dig: assign({ hole: () => random(HOLES.length) }),
    count: assign({ hits: ({ context }) => context.hits + 1 }),
    loseLife: assign({ lives: ({ context }) => context.lives - 1 }),
    gainLife: assign({ lives: ({ context }) => Math.min(context.lives + 1, MOST_LIVES) }),
    squeak: () => buzzer.play(tune`A5 E6`, 40),
    showStatus: ({ context: { hits, lives } }) => {
      lcd.show(`${fieldOf(hits)} ${hits}`, HEART.repeat(lives));
      matrix.show();
    },
    showMole: ({ context }) => {
      matrix.set(HOLES[context.hole].x, HOLES[context.hole].y, GREEN);
      matrix.show();
    },
    showBonus: () => lcd.show('Field cleared!', 'Extra life'),
  },
  guards: {
    isNewPush,
    isOnMole: ({ context }, direction: number) => direction === context.hole,
    isFieldDone: ({ context }) => context.hits % HITS_PER_FIELD === 0,
    hasLives: ({ context }) => context.lives > 0,
  },
  delays: { stay: ({ context }) => Math.max(400, 1200 - 40 * context.hits) },
}).createMachine({
  id: 'moles',
  context: { hole: 0, hits: 0, lives: 3 },
  output: ({ context }) => ({ score: context.hits }),
  initial: 'hiding',
  states: {
    hiding: { entry: 'showStatus', after: { 500: 'showing' } },
    showing: {
      entry: ['dig', 'showMole'],
      after: { stay: 'missed' },
      on: {
        'stick.*': [
          { guard: { type: 'isOnMole', params: stickDirection }, target: 'hit' },
          { guard: 'isNewPush', target: 'missed' },
        ],
      },
    },
    hit: {
      entry: ['count', 'squeak'],
      always: [{ guard: 'isFieldDone', target: 'bonus' }, { target: 'hiding' }],
    },
    bonus: { entry: ['gainLife', 'showBonus'], after: { 1000: 'hiding' } },
    missed: {
      entry: ['loseLife', 'showStatus'],
      after: { 600: [{ guard: 'hasLives', target: 'hiding' }, { target: 'over' }] },
    },
    over: { type: 'final' },
  },
});

export default {
  name: 'Moles',
  key: 'mo',
  icon: icon`
    ........
    ..####..
    .#.##.#.
    .######.
    .##..##.
    .######.
    ########
    ........`,
  colour: GREEN,
  help: wrapped`Push the stick towards each mole. Five hits win a life.`,
  places: 3,
  machine,
} satisfies Game;

export const rules: Rules = {
  'there are at most four lives': ({ state }) => state.context.lives <= 4,
};
