// When a parallel state is complete: each of its regions is in a final state.
import type * as t from '@babel/types';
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

const flagOf = (chart: Chart, region: Node): t.Identifier =>
  chart.useScratch(`$done${numberOf(region)}`);

/** The variable that is true while `node` is active, if that helps to complete a parallel state. */
export function doneFlag(chart: Chart, node: Node): t.Identifier | undefined {
  const above = node.parent?.parent;
  const counts = isFinal(node) && node.parent?.type === 'compound' && above?.type === 'parallel';
  return counts && canComplete(above) ? flagOf(chart, node.parent!) : undefined;
}

/** A region that is itself a final state needs no test. */
export const completionTests = (chart: Chart, node: Node): t.Expression[] =>
  node.type === 'compound'
    ? [flagOf(chart, node)]
    : substatesOf(node).flatMap((region) => completionTests(chart, region));
