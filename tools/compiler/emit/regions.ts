// A chart with parallel states is a set of regions, each of which is in one state at a time. One
// variable for each holds the number of its active leaf.
import type { StateValue } from 'xstate';
import type { Node } from '../read/model.ts';
import { numberOf, regionOf } from '../read/nodes.ts';
import { regionLeaves } from '../read/regions.ts';
import type { Chart } from './chart.ts';

/** The number of the active leaf in `node`'s region. It keeps its last value while that is inactive. */
export function activeLeafCode(chart: Chart, node: Node): string {
  const region = regionOf(node);
  const leaves = regionLeaves(region);
  return leaves.length > 1 ? chart.useScratch(`$in${numberOf(region)}`) : `${numberOf(leaves[0])}`;
}

/** An expression that picks among `codeOf` each leaf of the region. */
export function byActiveLeaf(chart: Chart, region: Node, codeOf: (leaf: Node) => string): string {
  const leaves = regionLeaves(region);
  if (leaves.length === 1) return codeOf(leaves[0]);
  const first = numberOf(leaves[0]);
  // Espruino cannot skip over an array literal that has empty slots, as it does to find an arrow's end.
  const items = Array<string>(numberOf(leaves.at(-1)!) - first).fill('0');
  for (const leaf of leaves) items[numberOf(leaf) - first] = codeOf(leaf);
  return `[${items.join(', ')}][${activeLeafCode(chart, region)} - ${first}]`;
}

export function activeCode(chart: Chart, node: Node | undefined): string {
  if (!node || node.type === 'history') return 'false';
  const region = regionOf(node);
  const [own, all, leaf] = [regionLeaves(node), regionLeaves(region), activeLeafCode(chart, node)];
  const tests = region.parent ? [activeCode(chart, region.parent)] : [];
  if (own.length === 1 && all.length > 1) tests.push(`${leaf} === ${numberOf(own[0])}`);
  else {
    if (own[0] !== all[0]) tests.push(`${leaf} >= ${numberOf(own[0])}`);
    if (own.at(-1) !== all.at(-1)) tests.push(`${leaf} <= ${numberOf(own.at(-1)!)}`);
  }
  return `(${tests.join(' && ') || 'true'})`;
}

/** The code for `stateIn`. */
export function isInCode(chart: Chart, value: StateValue, node = chart.machine.root): string {
  if (typeof value === 'string') {
    if (!node.parent && value.startsWith('#'))
      return activeCode(chart, chart.machine.getStateNodeById(value));
    const [key, ...rest] = value.split('.');
    if (rest.length) return isInCode(chart, { [key]: rest.join('.') }, node);
    return activeCode(chart, node.states[key]);
  }
  const tests = Object.entries(value).map(([key, inner]) => {
    const child = node.states[key] as Node | undefined;
    return child ? isInCode(chart, inner!, child) : 'false';
  });
  return tests.length ? `(${tests.join(' && ')})` : activeCode(chart, node);
}
