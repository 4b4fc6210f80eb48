// What every chart needs in order to show itself, in snapshots and to `stateIn`.
import type * as t from '@babel/types';
import { pathToStateValue, type StateValue } from 'xstate';
import type { Node, Transition } from '../read/model.ts';
import { anyOf, isUndefined, js, json, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { lineage } from '../../chart/model.ts';

export const valueOf = (node: Node): StateValue => (node.parent ? pathToStateValue(node.path) : {});

/** Starts each transition. `can` stops there, so even one that changes nothing touches the count. */
export function countChange(
  chart: Chart,
  transition: Transition,
  changes: boolean,
): t.Expression[] {
  if (changes) return chart.features.snapshots ? [js`$a.$changes++`] : [];
  const doesAnything = transition.target || transition.actions.length;
  return doesAnything && transition.eventType && chart.features.uses.has('can')
    ? [js`$a.$changes += 0`]
    : [];
}

/** The states that have tags or `meta`, for a program that lists those. */
function labelTable({ nodes, features: { uses }, values }: Chart): t.Statement[] {
  if (!['getMeta', 'tags', 'toJSON'].some((name) => uses.has(name))) return [];
  const rows = nodes.flatMap((node) => {
    const meta = values.write(uses.has('getMeta') ? node.meta : undefined);
    const label = [node.parent ? valueOf(node) : null, node.id, node.tags].map(json);
    return node.tags.length || !isUndefined(meta) ? js`[${label}, ${meta}]` : [];
  });
  return statements`$a.$labels = () => [${rows}];`;
}

export function tagTest(chart: Chart): t.Statement[] {
  const tests = [...new Set(chart.nodes.flatMap(({ tags }) => tags))].map((tag) => {
    const states = chart.nodes.filter(({ tags }) => tags.includes(tag));
    const isIn = states.map((node) => (node.parent ? js`$is(${json(valueOf(node))})` : js`true`));
    return js`$tag === ${tag} && ${anyOf(isIn)}`;
  });
  const hasTag = tests.length ? statements`$a.$hasTag = ($tag, $is) => ${anyOf(tests)};` : [];
  return [...hasTag, ...labelTable(chart)];
}

/** A snapshot cannot share a context that the chart goes on to change. */
export const contextView = (chart: Chart): t.Expression =>
  chart.needs.copiedContext ? js`$c` : js`Object.assign({}, $c)`;

/** By its own id, or by a path from that of a state above it. */
export const idsOf = (node: Node): string[] =>
  lineage(node)
    .filter(({ id }) => !id.includes('.'))
    .map(({ id, path }) => [`#${id}`, ...node.path.slice(path.length)].join('.'));

/** To a `check` of `stateIn`, a chart is still in the states from before the microstep. */
export const noteStates = (value: StateValue, active: Node[]): t.Expression =>
  js`$a.$before = ${json([value, active.flatMap(idsOf)])}`;

export const firstValueOf = ({ machine }: Chart): StateValue =>
  machine.resolveState({ value: {}, context: {} }).value as StateValue;
