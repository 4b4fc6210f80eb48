// A transition of a tree chart whose exits and entries are all known at build time is written out
// as statements, which is several times quicker than having the runtime take it.
import type { Node } from '../read/model.ts';
import { isBelow, lineage } from '../read/nodes.ts';
import type { Route } from './moves.ts';
import type { Locate } from './tree-pick.ts';

/** The bodies of a state's `$enter` and `$exit`; empty if it has none. */
export interface Doors {
  enter: string;
  exit: string;
}

interface Surroundings {
  doors: Map<Node, Doors>;
  at: Locate;
  /** The statements that start a transition, given whether it ends in another state. */
  start: (hasMoved: boolean) => string;
}

const hasChildren = ({ states }: Node): boolean => Object.keys(states).length > 0;
const hasHistory = ({ states }: Node): boolean =>
  Object.values(states).some(({ type }) => type === 'history');

/** Undefined if what is left or entered depends on the moment, or if the chart may complete. */
export function shortcut(
  source: Node,
  { domain, entries }: Route,
  actions: string,
  { doors, at, start }: Surroundings,
): string | undefined {
  if (!domain || domain.type === 'parallel' || hasChildren(source)) return undefined;
  const left = lineage(source).filter((node) => isBelow(node, domain));
  if (left.some((node) => node.type === 'parallel' || hasHistory(node))) return undefined;
  if (entries.some(({ node }) => node.type === 'final' || !isBelow(node, domain))) return undefined;

  const exits = left.map(
    (node) =>
      `${doors.get(node)!.exit ? `${at(node)}.$exit($e);\n` : ''}${at(node)}.$active = false;\n`,
  );
  const enters = entries.map(
    ({ node, byDefault }) =>
      `(${at(node.parent!)}.$current = ${at(node)}).$active = true;\n` +
      (doors.get(node)!.enter ? `${at(node)}.$enter($e, ${+byDefault});\n` : ''),
  );
  return (
    start(entries.some(({ node }) => !left.includes(node))) +
    exits.join('') +
    actions +
    enters.join('')
  );
}
