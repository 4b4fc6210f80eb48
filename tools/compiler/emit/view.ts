// What every chart needs in order to show itself in snapshots.
import { pathToStateValue, type StateValue } from 'xstate';
import type { Node, Transition } from '../read/model.ts';
import type { Chart } from './chart.ts';

export const valueOf = (node: Node): StateValue => (node.parent ? pathToStateValue(node.path) : {});

/** Starts each transition. `can` stops there, so even one that changes nothing touches the count. */
export function countChange(chart: Chart, transition: Transition, changes: boolean): string[] {
  if (changes) return chart.features.snapshots ? ['$a.$changes++'] : [];
  const doesAnything = transition.target || transition.actions.length;
  return doesAnything && transition.eventType && chart.features.uses.has('can')
    ? ['$a.$changes += 0']
    : [];
}

/** The states that have tags or `meta`, for a program that lists those. */
function labelTable({ nodes, features: { uses }, values }: Chart): string {
  if (!['getMeta', 'tags', 'toJSON'].some((name) => uses.has(name))) return '';
  const rows = nodes.flatMap((node) => {
    const meta = values.write(uses.has('getMeta') ? node.meta : undefined);
    const label = JSON.stringify([node.parent ? valueOf(node) : null, node.id, node.tags]);
    return node.tags.length || meta !== 'undefined' ? `${label.slice(0, -1)}, ${meta}]` : [];
  });
  return `$a.$labels = () => [${rows.join(', ')}];\n`;
}

export function tagTest(chart: Chart): string {
  const tests = [...new Set(chart.nodes.flatMap(({ tags }) => tags))].map((tag) => {
    const states = chart.nodes.filter(({ tags }) => tags.includes(tag));
    const isIn = states.map((node) =>
      node.parent ? `$is(${JSON.stringify(valueOf(node))})` : 'true',
    );
    return `$tag === ${JSON.stringify(tag)} && (${isIn.join(' || ')})`;
  });
  const hasTag = tests.length ? `$a.$hasTag = ($tag, $is) => ${tests.join(' || ')};\n` : '';
  return hasTag + labelTable(chart);
}

/** A snapshot cannot share a context that the chart goes on to change. */
export const contextView = (chart: Chart): string =>
  chart.needs.copiedContext ? '$c' : 'Object.assign({}, $c)';
