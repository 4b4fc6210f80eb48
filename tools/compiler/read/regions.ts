// How parallel states divide a chart into regions. The leaves of a region are its atomic states and
// its parallel ones, below which other regions begin.
import { lineage, statesOf, substatesOf } from '../../chart/model.ts';
import type { Node } from './model.ts';
import { hasRegions, numberOf, regionOf } from './nodes.ts';

/** States are numbered in document order, so those below one follow it. */
export const lastOf = (node: Node): number => numberOf(node) + statesOf(node).length - 1;

/** The leaves of `node`'s region, from `node` down. */
export const regionLeaves = (node: Node): Node[] =>
  hasRegions(node) || !substatesOf(node).length ? [node] : substatesOf(node).flatMap(regionLeaves);

/** The region of `node`, and those below `node`. */
export const regionsFrom = (node: Node): Node[] => [
  regionOf(node),
  ...statesOf(node)
    .filter(hasRegions)
    .flatMap(substatesOf)
    .sort((a, b) => numberOf(a) - numberOf(b)),
];

/** `node`, and the states above it as far as `limit`, which is left out. */
export const pathUp = (node: Node, limit?: Node): Node[] =>
  limit ? lineage(node).slice(0, node.path.length - limit.path.length) : lineage(node);

const commonOf = (a: Node, b: Node): Node => lineage(a).find((node) => lineage(b).includes(node))!;

/** They are in different regions of one parallel state. */
export function areConcurrent(a: Node, b: Node): boolean {
  const common = commonOf(a, b);
  return common !== a && common !== b && common.type === 'parallel';
}

export const canCoexist = (a: Node, b: Node): boolean =>
  [a, b].includes(commonOf(a, b)) || areConcurrent(a, b);
