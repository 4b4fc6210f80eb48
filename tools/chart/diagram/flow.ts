// Decides which arrows run with the flow of the page, and which against it.
import type { Arrow, State } from './model.ts';

/**
 * The order in which the top states are read. `story` starts from the initial state. `hub` starts
 * from the busiest, so that a long lead-in runs beside the rest. `footed` does too, and gives the
 * largest state the last row to itself.
 */
export type Flow = 'story' | 'hub' | 'footed';

export const flatten = (state: State): State[] => [state, ...state.children.flatMap(flatten)];

export const largestChild = ({ children }: State): State | undefined =>
  children.toSorted((a, b) => flatten(b).length - flatten(a).length)[0];

/** The arrows that lead back to an earlier state. */
export function backArrows(parent: State, arrows: Arrow[], flow: Flow): Arrow[] {
  const owners = new Map(
    parent.children.flatMap((child) => flatten(child).map(({ id }) => [id, child])),
  );
  const links = arrows.flatMap((arrow) => {
    const from = owners.get(arrow.source);
    const to = owners.get(arrow.target);
    return from && to && from !== to ? [{ arrow, from, to }] : [];
  });
  const arrivals = (state: State): number => links.filter(({ to }) => to === state).length;
  const [busiest] = parent.children.toSorted((a, b) => arrivals(b) - arrivals(a));
  const first = flow === 'story' ? owners.get(parent.initial ?? '') : busiest;

  const reached = new Set(first ? [first] : []);
  for (const state of reached) {
    for (const { from, to } of links) if (from === state) reached.add(to);
  }
  for (const state of reached) {
    for (const { from, to } of links) if (to === state) reached.add(from);
  }
  const order = [...new Set([...reached, ...parent.children])];
  const foot = flow === 'footed' ? largestChild(parent) : undefined;
  const isDeadEnd = (state: State): boolean => !links.some(({ from }) => from === state);
  const rank = (state: State): number => {
    if (state === foot) return Infinity;
    return isDeadEnd(state) ? order.length : order.indexOf(state);
  };

  return [
    ...links.filter(({ from, to }) => rank(to) < rank(from)).map(({ arrow }) => arrow),
    ...parent.children.flatMap((child) => backArrows(child, arrows, 'story')),
  ];
}
