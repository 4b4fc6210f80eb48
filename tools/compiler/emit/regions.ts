// A chart with parallel states is a set of regions, each of which is in one state at a time. One
// variable for each holds the number of its active leaf.
import type * as t from '@babel/types';
import type { StateValue } from 'xstate';
import type { Node } from '../read/model.ts';
import { numberOf, regionOf } from '../read/nodes.ts';
import { regionLeaves } from '../read/regions.ts';
import { allOf, js, literal } from '../build.ts';
import type { Chart } from './chart.ts';

/** The number of the active leaf in `node`'s region. It keeps its last value while that is inactive. */
export function activeLeafCode(chart: Chart, node: Node): t.Expression {
  const region = regionOf(node);
  const leaves = regionLeaves(region);
  return leaves.length > 1
    ? chart.useScratch(`$in${numberOf(region)}`)
    : literal(numberOf(leaves[0]));
}

/** An expression that picks among `codeOf` each leaf of the region. */
export function byActiveLeaf(
  chart: Chart,
  region: Node,
  codeOf: (leaf: Node) => t.Expression,
): t.Expression {
  const leaves = regionLeaves(region);
  if (leaves.length === 1) return codeOf(leaves[0]);
  const first = numberOf(leaves[0]);
  // Espruino cannot skip over an array literal that has empty slots, as it does to find an arrow's end.
  const items = Array<t.Expression>(numberOf(leaves.at(-1)!) - first).fill(js`0`);
  for (const leaf of leaves) items[numberOf(leaf) - first] = codeOf(leaf);
  return js`[${items}][${activeLeafCode(chart, region)} - ${first}]`;
}

export function activeCode(chart: Chart, node: Node | undefined): t.Expression {
  if (!node || node.type === 'history') return js`false`;
  const region = regionOf(node);
  const [own, all, leaf] = [regionLeaves(node), regionLeaves(region), activeLeafCode(chart, node)];
  const tests = region.parent ? [activeCode(chart, region.parent)] : [];
  if (own.length === 1 && all.length > 1) tests.push(js`${leaf} === ${numberOf(own[0])}`);
  else {
    if (own[0] !== all[0]) tests.push(js`${leaf} >= ${numberOf(own[0])}`);
    if (own.at(-1) !== all.at(-1)) tests.push(js`${leaf} <= ${numberOf(own.at(-1)!)}`);
  }
  return allOf(tests);
}

/** The code for `stateIn`. */
export function isInCode(chart: Chart, value: StateValue, node = chart.machine.root): t.Expression {
  if (typeof value === 'string') {
    if (!node.parent && value.startsWith('#'))
      return activeCode(chart, chart.machine.getStateNodeById(value));
    const [key, ...rest] = value.split('.');
    if (rest.length) return isInCode(chart, { [key]: rest.join('.') }, node);
    return activeCode(chart, node.states[key]);
  }
  const tests = Object.entries(value).map(([key, inner]) => {
    const child = node.states[key] as Node | undefined;
    return child ? isInCode(chart, inner!, child) : js`false`;
  });
  return tests.length ? allOf(tests) : activeCode(chart, node);
}
