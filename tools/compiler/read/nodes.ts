// Questions about a machine's states.
import { statesOf } from '../../chart/model.ts';
import type { Node, Transition } from './model.ts';

/** The node, then its parent, and so on to the root. */
export const lineage = (node: Node): Node[] => [node, ...(node.parent ? lineage(node.parent) : [])];

export const isBelow = (node: Node, ancestor: Node): boolean =>
  node !== ancestor && lineage(node).includes(ancestor);

/** The types of the events that a state's `after` sets timers for. */
export const timersOf = (node: Node): string[] => [
  ...new Set(node.after.map(({ eventType }: Transition) => eventType)),
];

/** Where a history state leads before it has a record; undefined for its parent's initial state. */
export function defaultsOf(history: Node): Node[] | undefined {
  const parent = history.parent!;
  const targets = [history.config.target as string | string[] | undefined]
    .flat()
    .filter((target) => !!target) as string[];
  if (!targets.length) return parent.type === 'parallel' ? [parent] : undefined;
  return targets.map((target) =>
    target.startsWith('#')
      ? history.machine.getStateNodeById(target)
      : target.split('.').reduce((node: Node, key) => node?.states[key], parent),
  );
}

/** A state's children, without its history states. */
export const substatesOf = (node: Node): Node[] =>
  Object.values(node.states).filter(({ type }) => type !== 'history');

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
