// A transition of a tree chart whose exits and entries are all known at build time is written out
// as statements, which is several times quicker than having the runtime take it.
import { $BY_DEFAULT } from '../runtime/entry-set.ts';
import type { Move } from '../runtime/tree.ts';
import { isBelow, lineage, type Node } from './chart.ts';
import type { Locate } from './tree-pick.ts';

/** The bodies of a state's `$enter` and `$exit`; empty if it has none. */
export interface Doors {
  enter: string;
  exit: string;
}

interface Surroundings {
  nodes: Node[];
  doors: Map<Node, Doors>;
  at: Locate;
}

const hasChildren = ({ states }: Node): boolean => Object.keys(states).length > 0;
const hasHistory = ({ states }: Node): boolean =>
  Object.values(states).some(({ type }) => type === 'history');

/** Undefined if what is left or entered depends on the moment, or if the chart may complete. */
export function shortcut(
  move: Move,
  actions: string,
  { nodes, doors, at }: Surroundings,
): string | undefined {
  if (move.$targets) return undefined;
  if (!move.$entries) return actions;
  const source = nodes[move.$source];
  const domain = nodes[move.$domain!] as Node | undefined;
  if (!domain || domain.type === 'parallel' || hasChildren(source)) return undefined;
  const left = lineage(source).filter((node) => isBelow(node, domain));
  const entered = move.$entries.map((entry) => nodes[entry >> 1]);
  if (left.some((node) => node.type === 'parallel' || hasHistory(node))) return undefined;
  if (entered.some((node) => node.type === 'final' || !isBelow(node, domain))) return undefined;

  const leave = (node: Node): string =>
    `${doors.get(node)!.exit ? `${at(node)}.$exit($e);\n` : ''}${at(node)}.$active = false;\n`;
  const enter = (node: Node, index: number): string =>
    `(${at(node.parent!)}.$current = ${at(node)}).$active = true;\n` +
    (doors.get(node)!.enter
      ? `${at(node)}.$enter($e, ${move.$entries![index] & $BY_DEFAULT});\n`
      : '');
  return left.map(leave).join('') + actions + entered.map(enter).join('');
}
