// Questions about a machine's states.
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
