// Decides which arrows run with the flow of the page, and which against it.
import type { Arrow, State } from './model.ts';

const idsIn = (state: State): string[] => [state.id, ...state.children.flatMap(idsIn)];

/**
 * The arrows that lead back to an earlier state. Each state's children are read from the initial
 * one on or, when `folded`, from the busiest: a long lead-in then runs beside the rest of the chart.
 */
export function backArrows(parent: State, arrows: Arrow[], folded: boolean): Arrow[] {
  const owners = new Map(parent.children.flatMap((child) => idsIn(child).map((id) => [id, child])));
  const links = arrows.flatMap((arrow) => {
    const from = owners.get(arrow.source);
    const to = owners.get(arrow.target);
    return from && to && from !== to ? [{ arrow, from, to }] : [];
  });
  const arrivals = (state: State): number => links.filter(({ to }) => to === state).length;
  const first = folded
    ? parent.children.toSorted((a, b) => arrivals(b) - arrivals(a))[0]
    : owners.get(parent.initial ?? '');

  const reached = new Set(first ? [first] : []);
  for (const state of reached) {
    for (const { from, to } of links) if (from === state) reached.add(to);
  }
  for (const state of reached) {
    for (const { from, to } of links) if (to === state) reached.add(from);
  }
  const order = [...new Set([...reached, ...parent.children])];
  const deadEnd = (state: State): boolean => state !== first && !links.some(({ from }) => from === state);

  return [
    ...links
      .filter(({ from, to }) => !deadEnd(to) && order.indexOf(to) < order.indexOf(from))
      .map(({ arrow }) => arrow),
    ...parent.children.flatMap((child) => backArrows(child, arrows, false)),
  ];
}
