// A chart with parallel states is a set of regions, each of which is in one state at a time. One
// variable for each holds the number of its tip: an atomic state, or a fork into further regions.
import type { StateValue } from 'xstate';
import type { Node } from '../read/model.ts';
import { numberOf, regionOf } from '../read/nodes.ts';
import { tipsOf } from '../read/regions.ts';
import type { Chart } from './chart.ts';

/** The number of the active tip in `node`'s region. It keeps its last value while that is inactive. */
export function tipCode(chart: Chart, node: Node): string {
  const region = regionOf(node);
  const tips = tipsOf(region);
  return tips.length > 1 ? chart.useScratch(`$in${numberOf(region)}`) : `${numberOf(tips[0])}`;
}

/** An expression that picks among `codeOf` each tip of the region. */
export function byTip(chart: Chart, region: Node, codeOf: (tip: Node) => string): string {
  const tips = tipsOf(region);
  if (tips.length === 1) return codeOf(tips[0]);
  const first = numberOf(tips[0]);
  // Espruino cannot skip over an array literal that has empty slots, as it does to find an arrow's end.
  const items = Array<string>(numberOf(tips.at(-1)!) - first).fill('0');
  for (const tip of tips) items[numberOf(tip) - first] = codeOf(tip);
  return `[${items.join(', ')}][${tipCode(chart, region)} - ${first}]`;
}

export function activeCode(chart: Chart, node: Node | undefined): string {
  if (!node || node.type === 'history') return 'false';
  const region = regionOf(node);
  const [own, all, tip] = [tipsOf(node), tipsOf(region), tipCode(chart, node)];
  const tests = region.parent ? [activeCode(chart, region.parent)] : [];
  if (own.length === 1 && all.length > 1) tests.push(`${tip} === ${numberOf(own[0])}`);
  else {
    if (own[0] !== all[0]) tests.push(`${tip} >= ${numberOf(own[0])}`);
    if (own.at(-1) !== all.at(-1)) tests.push(`${tip} <= ${numberOf(own.at(-1)!)}`);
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
