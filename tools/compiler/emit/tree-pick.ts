// Which states of a tree chart hear an event: the deepest first, and each region in turn.
import { statesOf } from '../../chart/model.ts';
import type { Node, Transition } from '../read/model.ts';
import { isBelow, lineage } from '../read/nodes.ts';
import { isWildcard } from './dispatch.ts';

/** The code that reaches a state's node at run time. */
export type Locate = (node: Node) => string;

const listeners = (node: Node): Node[] =>
  statesOf(node).filter(({ type, transitions }) => type !== 'history' && transitions.size);

const listeningChildren = (node: Node): Node[] =>
  Object.values(node.states).filter((child) => listeners(child).length);

/** An expression for what the states below `node` pick, unless none of them has a transition. */
function pickBelow(node: Node, at: Locate): string | undefined {
  const children = listeningChildren(node);
  if (!children.length) return undefined;
  if (node.type === 'compound') return `${at(node)}.$current.$on($e)`;
  const picks = children.map((region) => pickFrom(region, at));
  const transitions = children.flatMap(listeners).flatMap((one) => [...one.transitions.values()]);
  if (transitions.flat().every(isAlone)) return `(${picks.join(' || ')})`;
  return picks.reduce((a, b) => `$join(${a}, ${b})`);
}

/** An expression for what `node` and the states below it pick. */
export const pickFrom = (node: Node, at: Locate): string =>
  node.transitions.size ? `${at(node)}.$on($e)` : (pickBelow(node, at) ?? 'undefined');

/** The node's `$on`, if anything calls it. `own` is the code that picks among its own transitions. */
export function pickerOf(node: Node, own: string, at: Locate): string | undefined {
  const isCalled = node.parent?.type === 'compound' && listeningChildren(node.parent).length;
  if (node.type === 'history' || !(node.transitions.size || isCalled)) return undefined;
  const below = pickBelow(node, at);
  if (!below) return own ? `($e) => {\n${own}}` : '$ignore';
  if (!own) return `($e) => ${below}`;
  return `($e) => {\nconst $picked = ${below};\nif ($picked) return $picked;\n${own}}`;
}

/** True if no other region could answer the same event, so that this transition has no rival. */
export function isAlone({ source, eventType }: Transition): boolean {
  const isRival = ({ transitions }: Node): boolean =>
    [...transitions.keys()].some(
      (other) => other === eventType || isWildcard(other) || isWildcard(eventType),
    );
  return !lineage(source)
    .slice(1)
    .filter(({ type }) => type === 'parallel')
    .flatMap(listeningChildren)
    .filter((region) => region !== source && !isBelow(source, region))
    .flatMap(listeners)
    .some(isRival);
}
