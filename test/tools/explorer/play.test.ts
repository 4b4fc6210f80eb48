import { assign, createMachine } from 'xstate';
import { explore } from '../../../tools/explorer/explore.ts';
import { shrinkFailure } from '../../../tools/explorer/shrink.ts';
import { explored, randomFrom, subjectOf } from './support.ts';

const EVENTS = ['left', 'right', 'other'];
const slide = (step) => ({
  actions: assign({ paddleX: ({ context }) => Math.min(7, Math.max(0, context.paddleX + step)) }),
});

/** One miss ends it, and random play makes one catch in eight. */
const catcher = createMachine({
  id: 'catcher',
  context: { paddleX: 0, ballX: 3, score: 0 },
  initial: 'playing',
  states: {
    playing: {
      on: { left: slide(-1), right: slide(1) },
      always: { guard: ({ context }) => context.score === 25, target: 'won' },
      after: {
        100: [
          {
            guard: ({ context }) => context.paddleX === context.ballX,
            target: 'playing',
            reenter: true,
            actions: assign(({ context: { score, ballX } }) => ({
              score: score + 1,
              ballX: (ballX * 5 + 3) % 8,
            })),
          },
          { target: 'lost' },
        ],
      },
    },
    won: { type: 'final' },
    lost: { type: 'final' },
  },
});

test('play wins a game that the breadth-first search cannot', () => {
  expect(explored(catcher, EVENTS, { random: undefined }).missed).toContain('state catcher.won');
  expect(explored(catcher, EVENTS, { steps: 20_000 }).missed).toEqual([]);
});

test('the seed decides the paths, and the budget their cost', () => {
  const [one, again, other] = [1, 1, 2].map((seed) =>
    explored(catcher, EVENTS, { random: randomFrom(seed), steps: 400 }),
  );
  expect(again.morePaths).toEqual(one.morePaths);
  expect(other.morePaths).not.toEqual(one.morePaths);
  expect(one.spent).toBeGreaterThanOrEqual(400);
  expect(one.spent).toBeLessThan(500);
});

test('the search goes on from where a tour ends', () => {
  const lock = createMachine({
    initial: 'locked',
    states: { locked: { on: { secret: 'open' } }, open: { on: { other: 'inside' } }, inside: {} },
  });
  const tours = [{ preamble: [], take: (walk, arrive) => (walk.do('secret'), arrive()) }];
  expect(explored(lock, EVENTS).missed).toHaveLength(4);
  expect(explored(lock, EVENTS, { tours }).missed).toEqual([]);
});

test('an error that depends on context is found after all is covered, and shrunk', () => {
  const step = (by) => ({
    actions: assign(({ context }) => {
      if (context.at === 9) throw new Error('off the end');
      return { at: context.at + by };
    }),
  });
  const machine = createMachine({
    context: { at: 0 },
    on: { left: step(-1), right: step(1), other: {} },
  });
  const { failures, subject } = explored(machine, EVENTS);
  expect(failures.map(({ error }) => error.message)).toEqual(['off the end']);
  const { steps } = shrinkFailure(subject, failures[0]).path;
  expect(steps.slice(0, -1)).toEqual(Array(9).fill('right'));
});

test.each([
  ['always', { always: 'b' }],
  ['after', { after: { 0: 'b' } }],
])('an endless loop of %s is a failure, and no hang', (_, c) => {
  const machine = createMachine({
    initial: 'a',
    states: { a: { on: { other: 'b' } }, b: { always: 'c' }, c },
  });
  const { failures } = explored(machine, ['other'], { random: undefined, steps: 100 });
  expect(failures[0].error.message).toContain('with no time passing');
});

test('a long chart is covered, however small the budget is beside its depth', () => {
  const at = (step) => `step${step % 120}`;
  const steps = Array.from({ length: 120 }, (_, step) => [
    at(step),
    { on: { next: at(step + 1), abort: at(0) } },
  ]);
  const ring = createMachine({ initial: at(0), states: Object.fromEntries(steps) });
  const { missed, spent } = explored(ring, ['abort', 'other', 'next'], { steps: 1500 });
  expect(missed).toEqual([]);
  expect(spent).toBeLessThan(1700);
});

test('play learns the answers to a quiz that one mistake ends', () => {
  const ANSWERS = ['a', 'b', 'c', 'd', 'e', 'f'];
  const quiz = createMachine({
    context: { question: 0, right: 0 },
    initial: 'asking',
    states: {
      asking: {
        always: { guard: ({ context }) => context.right === 150, target: 'won' },
        on: {
          '*': [
            {
              guard: ({ context, event }) => event.type === ANSWERS[context.question],
              actions: assign(({ context: { right } }) => ({
                right: right + 1,
                question: Math.floor(Math.abs(Math.sin(right + 1)) * 1000) % ANSWERS.length,
              })),
            },
            { target: 'lost' },
          ],
        },
      },
      won: { type: 'final' },
      lost: { type: 'final' },
    },
  });
  expect(explored(quiz, ANSWERS, { steps: 8000 }).missed).toEqual([]);
});

describe('once the chart is covered', () => {
  const flat = createMachine({ on: { poke: {} } });

  test('play stops early, unless it is to spend all', () => {
    expect(explored(flat, ['poke']).spent).toBeLessThan(1100);
    expect(explored(flat, ['poke'], { spendsAll: true }).spent).toBeGreaterThanOrEqual(3000);
  });

  test('play goes on while the code takes new branches', () => {
    const spentWith = (feature) => {
      const takeTrace = () => ({
        hits: new Map([[feature(), 1]]),
        distances: new Map(),
        margins: new Map(),
      });
      const options = { starts: [{ preamble: [], steps: [] }], steps: 3000, random: randomFrom(1) };
      return explore({ ...subjectOf(flat, ['poke']), takeTrace }, options).spent;
    };
    let count = 0;
    expect(spentWith(() => 0)).toBeLessThan(1100);
    expect(spentWith(() => count++)).toBeGreaterThanOrEqual(3000);
  });
});
