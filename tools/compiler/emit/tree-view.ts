// The code by which a tree chart shows itself in snapshots, and resumes from one.
import { statesOf } from '../../chart/model.ts';
import type { History, Shape } from '../runtime/tree-view.ts';
import type { Node } from '../read/model.ts';
import { isBelow, numberOf, regionOf, substatesOf } from '../read/nodes.ts';
import { pathUp, regionsFrom, tipsOf } from '../read/regions.ts';
import { quote } from './actions.ts';
import { idsOf } from './asked-state.ts';
import type { Chart } from './chart.ts';
import { activeCode, byTip, tipCode } from './regions.ts';
import { historiesIn, LEAVES, recordedRegions, RECORDS } from './tree-doors.ts';
import { doneFlag } from './tree-finals.ts';
import { contextView, tagTest } from './view.ts';

function valueCode(chart: Chart, region: Node): string {
  return byTip(chart, region, (tip) => {
    const regions = substatesOf(tip).map((one) => `${quote(one.key)}: ${valueCode(chart, one)}`);
    return pathUp(tip, region).reduce(
      (inner, { key, parent }) =>
        inner === '{}' && parent!.type === 'compound' ? quote(key) : `{${quote(key)}: ${inner}}`,
      `{${regions.join(', ')}}`,
    );
  });
}

/** Keeps the states from before a microstep, for a `check` of `stateIn`. */
export function noteCode(chart: Chart): string {
  const { root } = chart.machine;
  const ids = (region: Node): string =>
    byTip(chart, region, (tip) => {
      const own = JSON.stringify(pathUp(tip, region.parent).flatMap(idsOf));
      return substatesOf(tip).length
        ? `${own}.concat(${substatesOf(tip).map(ids).join(', ')})`
        : own;
    });
  return `$a.$before = [${valueCode(chart, root)}, ${ids(root)}];\n`;
}

const initialFirst = (node: Node): Node[] =>
  substatesOf(node).sort(
    (a, b) => +node.initial.target.includes(b) - +node.initial.target.includes(a),
  );

const initialTip = (node: Node): Node =>
  tipsOf(node)[0] === node ? node : initialTip(initialFirst(node)[0]);

function historyTable(history: Node): History {
  const parent = history.parent!;
  const regions = recordedRegions(history);
  const states =
    history.history === 'deep'
      ? statesOf(parent).filter((node) => node.type !== 'history' && !substatesOf(node).length)
      : substatesOf(parent);
  const rowOf = (state: Node): History[2][number] => {
    const tips = tipsOf(state);
    const way = [tips[0], ...pathUp(state).filter((node) => isBelow(state, node))];
    const numbers = regions.map((region) => {
      const tip = way.find((node) => regionOf(node) === region);
      return tip ? numberOf(tip) : 0;
    });
    const span = numberOf(tips.at(-1)!) - numberOf(tips[0]);
    return [state.id, numbers, span];
  };
  return [
    history.id,
    regions.map((region) => numberOf(initialTip(region === regions[0] ? parent : region))),
    states.map(rowOf),
  ];
}

export function treeView(chart: Chart): string {
  if (!chart.features.snapshots) return '';
  const parts = ['$a', contextView(chart), valueCode(chart, chart.machine.root)];
  const tables = historiesIn(chart).map(historyTable);
  // A function, so that it stays in flash.
  const histories = tables.length ? `const $histories = () => ${JSON.stringify(tables)};\n` : '';
  if (histories) parts.push(`$historyValue($histories(), ${RECORDS})`);
  return `${tagTest(chart)}${histories}$a.$view = () => $snapshot(${parts.join(', ')});\n`;
}

/** Puts the chart in the states of `$s`. `eventless` is the table of its leaves that have such transitions. */
export function resumeCode(chart: Chart, eventless: string | undefined): string {
  const { root } = chart.machine;
  const regions = regionsFrom(root);
  const shapeOf = (node: Node): Shape => [
    node.parent ? node.key : '',
    numberOf(node),
    regions.indexOf(regionOf(node)),
    ...initialFirst(node).map(shapeOf),
  ];
  const lines = [
    `const $tips = [], $active = $locate(${JSON.stringify(shapeOf(root))}, $s.value, $tips)`,
    ...regions.flatMap((region, at) =>
      tipsOf(region).length > 1 ? `${tipCode(chart, region)} = $tips[${at}]` : [],
    ),
    ...chart.nodes.flatMap((node) => {
      const flag = doneFlag(chart, node);
      return flag ? `if (${activeCode(chart, node)}) ${flag} = true` : [];
    }),
  ];
  if (eventless) lines.push(`${LEAVES} = $active.filter(($leaf) => ${eventless}[$leaf])`);
  if (historiesIn(chart).length) lines.push(`${RECORDS} = $recall($histories(), $s.historyValue)`);
  return lines.map((line) => `${line};\n`).join('');
}
