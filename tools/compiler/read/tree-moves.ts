// What can be told of a tree chart's transition from the chart's shape alone.
import { lineage, statesOf, substatesOf, transitionsOf } from '../../chart/model.ts';
import { answers } from './events.ts';
import type { Node, Transition } from './model.ts';
import { hasRegions, historiesOf, isBelow, numberOf } from './nodes.ts';
import { areConcurrent, canCoexist, pathUp, regionLeaves } from './regions.ts';
import { domainOf, fallbackOf, routeOf, type Route } from './routes.ts';

/** An atomic state that has eventless transitions, or inherits some. */
export const hasEventless = (node: Node): boolean =>
  node.type !== 'history' &&
  !substatesOf(node).length &&
  lineage(node).some(({ always }) => always?.length);

export interface Move extends Route {
  transition: Transition;
  /** The states that it leaves if they are active. */
  exited: Node[];
  /** Whether it ends in other states, or records a history. */
  moves: 'yes' | 'no' | 'maybe';
}

function outcomeOf(source: Node, { domain, entries }: Route, exited: Node[]): Move['moves'] {
  const entered = entries.map(({ node }) => node);
  const records = pathUp(source, domain).some((node) => historiesOf(node).length);
  if (records || entered.some((node) => node.type !== 'history' && !canCoexist(node, source)))
    return 'yes';
  const isKnown = (node: Node): boolean => !hasRegions(node) && lineage(source).includes(node);
  return [...exited, ...entered].every(isKnown) ? 'no' : 'maybe';
}

export function moveOf(transition: Transition, domain?: Node): Move {
  const { source, target } = transition;
  const route = target?.length ? routeOf(transition, domain) : { domain: source, entries: [] };
  const below = statesOf(route.domain ?? source.machine.root).slice(route.domain ? 1 : 0);
  const exited = target?.length
    ? below.filter((node) => node.type !== 'history' && canCoexist(node, source))
    : [];
  return { ...route, transition, exited, moves: outcomeOf(source, route, exited) };
}

/** The history state whose record decides how much the transition leaves, if there is one. */
export function decidingHistory({ source, target = [] }: Transition): Node | undefined {
  const [history] = target;
  const decides = target.length === 1 && history.type === 'history';
  return decides && isBelow(source, history.parent!) ? history : undefined;
}

/** The domains of such a transition, each with the recorded leaves that lead to it. */
export function domainsByRecord(
  transition: Transition,
  history: Node,
): Map<Node, (Node | undefined)[]> {
  const parent = history.parent!;
  const restored = (leaf?: Node): Node[] => {
    if (!leaf) return fallbackOf(history);
    const node = history.history === 'deep' ? leaf : (pathUp(leaf, parent).at(-1) ?? leaf);
    return node === parent || (history.history === 'deep' && hasRegions(node))
      ? substatesOf(node)
      : [node];
  };
  const domains = new Map<Node, (Node | undefined)[]>();
  for (const leaf of [undefined, ...regionLeaves(parent)]) {
    const domain = domainOf(transition, restored(leaf))!;
    domains.set(domain, [...(domains.get(domain) ?? []), leaf]);
  }
  return domains;
}

/**
 * A leaf can go to a history state that restores that leaf, which enters it without leaving it. If
 * another region leaves it in that microstep, this variable says to keep to the other's entries.
 */
export function stayFlag(node: Node): string | undefined {
  const mayStay = !substatesOf(node).length && transitionsOf(node).some(decidingHistory);
  return mayStay ? `$stays${numberOf(node)}` : undefined;
}

/** Can XState pick both in one microstep? */
export function areRivals(a: Transition, b: Transition): boolean {
  if (a.eventType && b.eventType) {
    const isShared = answers(a.eventType, b.eventType) || answers(b.eventType, a.eventType);
    return isShared && areConcurrent(a.source, b.source);
  }
  if (a.eventType || b.eventType) return false;
  // Every active leaf tries the eventless transitions above it, so one can even meet itself.
  const isShared = (upper: Node, lower: Node): boolean =>
    lineage(lower).includes(upper) && statesOf(upper).some(hasRegions);
  return (
    areConcurrent(a.source, b.source) ||
    isShared(a.source, b.source) ||
    isShared(b.source, a.source)
  );
}
