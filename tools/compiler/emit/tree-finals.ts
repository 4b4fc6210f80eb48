// When a parallel state is complete: each of its regions is in a final state.
import type { Node } from '../read/model.ts';
import { substatesOf } from '../../chart/model.ts';
import { numberOf } from '../read/nodes.ts';
import type { Chart } from './chart.ts';

const isFinal = ({ type }: Node): boolean => type === 'final';

export const isAlwaysComplete = (node: Node): boolean =>
  node.type === 'parallel' ? substatesOf(node).every(isAlwaysComplete) : isFinal(node);

export const canComplete = (node: Node): boolean =>
  node.type === 'parallel'
    ? substatesOf(node).every(canComplete)
    : isFinal(node) || substatesOf(node).some(isFinal);

const flagOf = (chart: Chart, region: Node): string => chart.useScratch(`$done${numberOf(region)}`);

/** The variable that is true while `node` is active, if that helps to complete a parallel state. */
export function doneFlag(chart: Chart, node: Node): string | undefined {
  const above = node.parent?.parent;
  const counts = isFinal(node) && node.parent?.type === 'compound' && above?.type === 'parallel';
  return counts && canComplete(above) ? flagOf(chart, node.parent!) : undefined;
}

export function completeCode(chart: Chart, node: Node): string {
  if (node.type === 'compound') return flagOf(chart, node);
  return (
    substatesOf(node)
      .map((region) => completeCode(chart, region))
      .join(' && ') || 'true'
  );
}
