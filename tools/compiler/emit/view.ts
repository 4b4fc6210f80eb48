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

export function tagTest(chart: Chart): string {
  const tests = [...new Set(chart.nodes.flatMap(({ tags }) => tags))].map((tag) => {
    const states = chart.nodes.filter(({ tags }) => tags.includes(tag));
    const isIn = states.map((node) =>
      node.parent ? `$is(${JSON.stringify(valueOf(node))})` : 'true',
    );
    return `$tag === ${JSON.stringify(tag)} && (${isIn.join(' || ')})`;
  });
  return tests.length ? `$a.$hasTag = ($tag, $is) => ${tests.join(' || ')};\n` : '';
}

/** A snapshot cannot share a context that the chart goes on to change. */
export const contextView = (chart: Chart): string =>
  chart.needs.copiedContext ? '$c' : 'Object.assign({}, $c)';
