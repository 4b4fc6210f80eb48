// The code by which a tree chart shows itself in snapshots, and resumes from one.
import type * as t from '@babel/types';
import { statesOf, substatesOf } from '../../chart/model.ts';
import type { History, Shape } from '../runtime/tree-view.ts';
import type { Node } from '../read/model.ts';
import { isBelow, numberOf, regionOf } from '../read/nodes.ts';
import { pathUp, regionsFrom, regionLeaves } from '../read/regions.ts';
import { js, json, literal, quotedProperty, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { activeCode, byActiveLeaf, activeLeafCode } from './regions.ts';
import { historiesIn, LEAVES, recordedRegions, RECORDS } from './tree-entry-exit.ts';
import { contextView, idsOf, tagTest } from './view.ts';
import { doneFlag } from './tree-finals.ts';

function valueCode(chart: Chart, region: Node): t.Expression {
  return byActiveLeaf(chart, region, (leaf) => {
    const regions = substatesOf(leaf).map((one) => quotedProperty(one.key, valueCode(chart, one)));
    return pathUp(leaf, region).reduce(
      (inner, { key, parent }, at) =>
        !at && !regions.length && parent!.type === 'compound'
          ? literal(key)
          : js`{ ${[quotedProperty(key, inner)]} }`,
      js`{ ${regions} }`,
    );
  });
}

/** Keeps the states from before a microstep, for a `check` of `stateIn`. */
export function noteCode(chart: Chart): t.Statement[] {
  const { root } = chart.machine;
  const ids = (region: Node): t.Expression =>
    byActiveLeaf(chart, region, (leaf) => {
      const own = json(pathUp(leaf, region.parent).flatMap(idsOf));
      return substatesOf(leaf).length ? js`${own}.concat(${substatesOf(leaf).map(ids)})` : own;
    });
  return statements`$a.$before = [${valueCode(chart, root)}, ${ids(root)}];`;
}

const initialFirst = (node: Node): Node[] =>
  substatesOf(node).sort(
    (a, b) => +node.initial.target.includes(b) - +node.initial.target.includes(a),
  );

const initialLeaf = (node: Node): Node =>
  regionLeaves(node)[0] === node ? node : initialLeaf(initialFirst(node)[0]);

function historyTable(history: Node): History {
  const parent = history.parent!;
  const regions = recordedRegions(history);
  const states =
    history.history === 'deep'
      ? statesOf(parent).filter((node) => node.type !== 'history' && !substatesOf(node).length)
      : substatesOf(parent);
  const rowOf = (state: Node): History[2][number] => {
    const leaves = regionLeaves(state);
    const way = [leaves[0], ...pathUp(state).filter((node) => isBelow(state, node))];
    const numbers = regions.map((region) => {
      const leaf = way.find((node) => regionOf(node) === region);
      return leaf ? numberOf(leaf) : 0;
    });
    const span = numberOf(leaves.at(-1)!) - numberOf(leaves[0]);
    return [state.id, numbers, span];
  };
  return [
    history.id,
    regions.map((region) => numberOf(initialLeaf(region === regions[0] ? parent : region))),
    states.map(rowOf),
  ];
}

export function treeView(chart: Chart): t.Statement[] {
  if (!chart.features.snapshots) return [];
  const parts = [contextView(chart), valueCode(chart, chart.machine.root)];
  const tables = historiesIn(chart).map(historyTable);
  // A function, so that it stays in flash.
  const histories = tables.length ? statements`const $histories = () => ${json(tables)};` : [];
  if (tables.length) parts.push(js`$historyValue($histories(), ${RECORDS})`);
  return statements`${tagTest(chart)}; ${histories}; $a.$view = () => $snapshot($a, ${parts});`;
}

/** Puts the chart in the states of `$s`. `eventless` is the table of its leaves that have such transitions. */
export function resumeCode(chart: Chart, eventless: t.Expression | undefined): t.Statement[] {
  const { root } = chart.machine;
  const regions = regionsFrom(root);
  const shapeOf = (node: Node): Shape => [
    node.parent ? node.key : '',
    numberOf(node),
    regions.indexOf(regionOf(node)),
    ...initialFirst(node).map(shapeOf),
  ];
  const lines = [
    ...statements`const $current = [], $active = $locate(${json(shapeOf(root))}, $s.value, $current)`,
    ...regions.flatMap((region, at) =>
      regionLeaves(region).length > 1
        ? statements`${activeLeafCode(chart, region)} = $current[${at}]`
        : [],
    ),
    ...chart.nodes.flatMap((node) => {
      const flag = doneFlag(chart, node);
      return flag ? statements`if (${activeCode(chart, node)}) ${flag} = true` : [];
    }),
  ];
  if (eventless)
    lines.push(...statements`${LEAVES} = $active.filter(($leaf) => ${eventless}[$leaf])`);
  if (historiesIn(chart).length)
    lines.push(...statements`${RECORDS} = $recall($histories(), $s.historyValue)`);
  return lines;
}
