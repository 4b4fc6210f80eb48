// A chart with parallel or history states, to and from a snapshot. States go by their numbers.
import type { Snapshot, StateValue } from './actor.ts';

/** A compound state's initial child comes first. A parallel state's have regions of their own. */
export type Shape = [key: string, state: number, region: number, ...children: Shape[]];

/**
 * A history state. Each state that it can record has the leaf that each region is then at, or 0 for
 * any, and how far past that the leaf may be.
 */
export type History = [
  id: string,
  initialLeaves: number[],
  states: [id: string, leaves: number[], span: number][],
];

/** The leaves that each history state has recorded, if it has. */
type Records = (number[] | undefined)[];

/**
 * Sets the leaf of each active region, and gives the active states in XState's order. What `value`
 * leaves open is entered by default.
 */
export function $locate(shape: Shape, value: StateValue, leaves: number[]): number[] {
  const keys = typeof value === 'string' ? [value] : Object.keys(value);
  const children = shape.slice(3) as Shape[];
  const named = children.filter((child) => keys.includes(child[0]));
  if (named.length < keys.length) throw Error('No such state');
  leaves[shape[2]] = shape[1];
  const active = children.filter(
    (child) => child[2] !== shape[2] || child === (named[0] || children[0]),
  );
  return active.reduce(
    (all, child) => {
      const isGiven = typeof value !== 'string' && named.includes(child);
      return all.concat($locate(child, isGiven ? value[child[0]] : {}, leaves));
    },
    active.map((child) => child[1]),
  );
}

export function $historyValue(histories: History[], records: Records): Snapshot['historyValue'] {
  const value: Snapshot['historyValue'] = {};
  histories.forEach((history, at) => {
    const record = records[at];
    if (!record) return;
    value[history[0]] = history[2]
      .filter((state) =>
        state[1].every(
          (leaf, at) => !leaf || (record[at] >= leaf && record[at] <= leaf + state[2]),
        ),
      )
      .map((state) => ({ id: state[0] }));
  });
  return value;
}

export const $recall = (histories: History[], saved: Snapshot['historyValue']): Records =>
  histories.map((history) => {
    const ids = ((saved && saved[history[0]]) || []).map((state) => state.id);
    const states = history[2].filter((state) => ids.includes(state[0]));
    if (!states.length) return undefined;
    return history[1].map((leaf, at) => states.reduce((last, state) => state[1][at] || last, leaf));
  });
