// The code by which one state picks a transition for an event.
import type * as t from '@babel/types';
import type { StateValue } from 'xstate';
import { isWildcard } from '../read/events.ts';
import { readGuard, type Node, type Transition } from '../read/model.ts';
import { anyOf, js, keyOf, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { guardCode } from './guards.ts';

export interface Choice {
  /** The code for `stateIn`. */
  isIn: (value: StateValue) => t.Expression;
  /** The statements that take a transition and return. */
  take: (transition: Transition) => t.Statement[];
}

/** The code that tells whether a transition for `type` answers the event, unless it cannot. */
export type Test = (type: string) => t.Expression | false;

/** `isOwnEvent` is set if the event may be one of XState's own. */
export function firstEnabled(
  chart: Chart,
  transitions: Transition[],
  { isIn, take }: Choice,
  isOwnEvent = true,
): t.Statement[] {
  const tried = transitions.slice(0, transitions.findIndex(({ guard }) => !guard) + 1 || undefined);
  const branch = (transition: Transition): t.Statement[] => {
    const mark = chart.facts.marks?.code(transition) ?? [];
    if (!transition.guard) return [...mark, ...take(transition)];
    const test = guardCode(chart, readGuard(chart.machine, transition.guard), isIn);
    return statements`if (${test}) { ${mark}; ${take(transition)}; }`;
  };
  return chart.underOwnEvent(isOwnEvent, () => tried.flatMap(branch));
}

export function testFor(type: string): t.Expression {
  if (!isWildcard(type)) return js`$e.type === ${type}`;
  const prefix = type.slice(0, -1);
  // 'a.*' also takes the event 'a'.
  return prefix ? js`($e.type + '.').startsWith(${prefix})` : js`true`;
}

/** Exact types come first and then wildcards, the longest first, as in XState. */
export function dispatch(
  chart: Chart,
  node: Node,
  choice: Choice,
  testOf: Test = testFor,
): t.Statement[] {
  const rankOf = (type: string): number => (isWildcard(type) ? type.length : Number.MAX_VALUE);
  const inOrder = [...node.transitions].sort(([a], [b]) => rankOf(b) - rankOf(a));
  const cases: { tests: t.Expression[]; code: t.Statement[]; key: string }[] = [];
  for (const [descriptor, transitions] of inOrder) {
    const type = chart.typeOf(node, descriptor);
    const test = testOf(type);
    if (!test) continue;
    const code = firstEnabled(chart, transitions, choice, type !== descriptor);
    const key = keyOf(code);
    const twin = isWildcard(type) ? undefined : cases.find((other) => other.key === key);
    if (twin) twin.tests.push(test);
    else cases.push({ tests: [test], code, key });
  }
  return cases.flatMap(({ tests, code }) => statements`if (${anyOf(tests)}) { ${code}; }`);
}

/** Follows the last of a chart's transitions: a child's error that none took ends the chart. */
export const escalation = (chart: Chart, type = 'xstate.error.actor'): t.Statement[] =>
  chart.hearsErrors && type.startsWith('xstate.error.actor')
    ? statements`if ($e.type.startsWith('xstate.error.actor')) $escalate($a, $e.error);`
    : [];
