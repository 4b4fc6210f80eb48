// Charts of any number of states, in the shapes that large machines take.
import { createMachine, type AnyStateMachine } from 'xstate';

type States = Record<string, object>;

const GROUP = 10;

const statesFrom = (count: number, prefix: string, make: (at: number) => object): States =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [prefix + at, make(at)]));

/** Each state leads to the next, and wherever `more` says. */
const ring = (count: number, more: (at: number) => object = () => ({})): object => ({
  initial: 's0',
  states: statesFrom(count, 's', (at) => ({ on: { next: `s${(at + 1) % count}`, ...more(at) } })),
});

/** Rings within a ring. `leave` gives the last state of each an arrow into the next ring. */
function nested(count: number, leave: boolean): object {
  const groups = count / GROUP;
  const group = (at: number): object => {
    const next = `g${(at + 1) % groups}`;
    const out = (inner: number): object => (inner === GROUP - 2 ? { on: `#chart.${next}.s1` } : {});
    return { ...ring(GROUP - 1, leave ? out : undefined), on: { skip: next } };
  };
  return { initial: 'g0', states: statesFrom(groups, 'g', group) };
}

const CONFIGS: Record<string, (count: number) => object> = {
  'a ring': (count) => ring(count),
  'a ring with resets': (count) => ring(count, (at) => (at ? { reset: 's0' } : {})),
  'nested rings': (count) => nested(count, false),
  'nested rings with arrows between': (count) => nested(count, true),
  'parallel rings': (count) => ({
    type: 'parallel',
    states: statesFrom(count / GROUP, 'r', () => ring(GROUP - 1)),
  }),
  'a dense graph': (count) =>
    ring(count, (at) => ({
      a: `s${(at * 7 + 3) % count}`,
      b: `s${(at * 13 + 6) % count}`,
      c: `s${(at * at + 11) % count}`,
    })),
  'a star': (count) => ({
    initial: 'hub',
    states: {
      hub: { on: statesFrom(count - 1, 'open', (at) => ({ target: `s${at}` })) },
      ...statesFrom(count - 1, 's', () => ({ on: { back: 'hub' } })),
    },
  }),
};

export const SHAPES = Object.keys(CONFIGS);

/** `count` is a multiple of ten. */
export const chartOf = (shape: string, count: number): AnyStateMachine =>
  createMachine({ id: 'chart', ...CONFIGS[shape](count) });
