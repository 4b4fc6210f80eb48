import { assign, createMachine, sendTo, spawnChild } from 'xstate';
import { explored } from './support.ts';

const counts = ({ machines }) =>
  machines.map(({ states, transitions }) => [
    states.taken,
    states.total,
    transitions.taken,
    transitions.total,
  ]);

test('parallel regions, an empty region and a history state are all taken', () => {
  const machine = createMachine({
    id: 'radio',
    initial: 'on',
    states: {
      on: {
        type: 'parallel',
        on: { power: 'off' },
        states: {
          lamp: {},
          band: {
            initial: 'am',
            states: { am: { on: { band: 'fm' } }, fm: { on: { band: 'am' } } },
          },
          last: { type: 'history', history: 'deep' },
        },
      },
      off: { after: { 3_600_000: 'on.last' } },
    },
  });
  expect(counts(explored(machine, ['power', 'band'], { random: undefined }))).toEqual([
    [8, 8, 4, 4],
  ]);
});

test('children that are spawned inline are found, and two with no id are told apart', () => {
  const short = createMachine({ initial: 'a', states: { a: { on: { poke: 'b' } }, b: {} } });
  const long = createMachine({
    initial: 'a',
    states: { a: { after: { 50: 'b' } }, b: { on: { never: 'c' } }, c: {} },
  });
  const machine = createMachine({
    id: 'parent',
    entry: [spawnChild(short, { id: 'short' }), spawnChild(long)],
    on: { poke: { actions: sendTo('short', { type: 'poke' }) } },
  });
  const found = explored(machine, ['poke']);
  expect(counts(found)).toEqual([
    [1, 1, 1, 1],
    [3, 3, 1, 1],
    [3, 4, 1, 2],
  ]);
  expect(found.missed).toEqual(['state (machine).c', '(machine).b: never → c']);
});

test('states that an `always` leaves at once count as taken', () => {
  const passing = (next) => ({ always: next, initial: 'inner', states: { inner: {} } });
  const machine = createMachine({
    initial: 'first',
    states: {
      first: passing('resting'),
      resting: { on: { go: 'second' } },
      second: passing('resting'),
    },
  });
  expect(explored(machine, ['go']).missed).toEqual([]);
});

test('what the graph rules out is told apart from what the search did not reach', () => {
  const machine = createMachine({
    id: 'm',
    initial: 'a',
    states: {
      a: {
        on: {
          go: [
            {
              guard: function never() {
                return false;
              },
              target: 'guarded',
            },
            { target: 'b' },
            { target: 'shadowed' },
          ],
        },
      },
      b: { initial: 'stay', states: { stay: {}, end: { type: 'final' } }, onDone: 'after' },
      guarded: {},
      shadowed: { on: { go: 'a' } },
      after: {},
    },
  });
  const { unreachable, missed } = explored(machine, ['go']);
  expect(unreachable).toEqual([
    'state m.b.end',
    'state m.shadowed',
    'state m.after',
    'm.a: go [else] → shadowed',
    'm.b: done → after',
  ]);
  expect(missed).toEqual(['state m.guarded', 'm.a: go [1: never] → guarded']);
});

test("a history state's default target is reachable", () => {
  const machine = createMachine({
    initial: 'out',
    states: {
      out: { on: { go: 'in.last' } },
      in: { initial: 'a', states: { a: {}, b: {}, last: { type: 'history', target: 'b' } } },
    },
  });
  expect(explored(machine, [], { steps: 0 }).unreachable).toEqual(['state (machine).in.a']);
});

describe('a dead end', () => {
  const deadEnds = (config) => [
    ...explored(createMachine({ id: 'm', initial: 'a', ...config }), ['go']).deadEnds.keys(),
  ];
  const count = { actions: assign({}) };

  test('is a state that is not final and that nothing leaves', () => {
    expect(deadEnds({ on: { tick: count }, states: { a: { on: { go: 'b' } }, b: {} } })).toEqual([
      'm.b',
    ]);
  });

  test('is a child that is stuck while its parent waits for it', () => {
    const src = createMachine({
      id: 'child',
      initial: 'x',
      states: { x: { after: { 5: 'y' } }, y: {} },
    });
    expect(
      deadEnds({ states: { a: { invoke: { src, onDone: 'b' } }, b: { type: 'final' } } }),
    ).toEqual(['child.y']);
  });

  test.each([
    ['a final state', { type: 'final' }],
    ['a state that goes on working', { on: { go: count } }],
    ['a state that its parent leaves', { initial: 'c', states: { c: {} }, on: { go: 'a' } }],
  ])('is not %s', (_, b) => {
    expect(deadEnds({ states: { a: { on: { go: 'b' } }, b } })).toEqual([]);
  });
});
