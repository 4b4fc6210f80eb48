// Questions about a machine's states.
import { historyTargets, lineage, statesOf, substatesOf } from '../../chart/model.ts';
import type { Node, Transition } from './model.ts';

export const isBelow = (node: Node, ancestor: Node): boolean =>
  node !== ancestor && lineage(node).includes(ancestor);

/** The types of the events that a state's `after` sets timers for. */
export const timersOf = (node: Node): string[] => [
  ...new Set(node.after.map(({ eventType }: Transition) => eventType)),
];

/** Where a history state leads before it has a record; undefined for its parent's initial state. */
export function defaultsOf(history: Node): Node[] | undefined {
  const parent = history.parent!;
  const targets = historyTargets(history);
  if (targets.length) return targets;
  return parent.type === 'parallel' ? [parent] : undefined;
}

export const historiesOf = (node: Node): Node[] =>
  Object.values(node.states).filter(({ type }) => type === 'history');

/** A parallel state that has several regions. */
export const hasRegions = (node: Node): boolean =>
  node.type === 'parallel' && substatesOf(node).length > 1;

/** The nearest state, from `node` up, that is the root or one of a parallel state's regions. */
export const regionOf = (node: Node): Node =>
  node.parent && !hasRegions(node.parent) ? regionOf(node.parent) : node;

const numbers = new WeakMap<Node, number>();

/** A state's place in document order. XState's own `order` repeats if two states have one id. */
export function numberOf(node: Node): number {
  if (!numbers.has(node)) statesOf(node.machine.root).forEach((one, at) => numbers.set(one, at));
  return numbers.get(node)!;
}
