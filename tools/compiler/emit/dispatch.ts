// The code by which one state picks a transition for an event.
import type { StateValue } from 'xstate';
import { withoutLocations } from '../locations/comments.ts';
import { isWildcard } from '../read/events.ts';
import { readGuard, type Node, type Transition } from '../read/model.ts';
import type { Chart } from './chart.ts';
import { guardCode } from './guards.ts';

export interface Choice {
  /** The code for `stateIn`. */
  isIn: (value: StateValue) => string;
  /** The statements that take a transition and return. */
  take: (transition: Transition) => string;
}

interface Branches {
  code: string;
  /** One of the transitions is always taken. */
  isComplete: boolean;
}

export function firstEnabled(
  chart: Chart,
  transitions: Transition[],
  { isIn, take }: Choice,
): Branches {
  let code = '';
  for (const transition of transitions) {
    const { guard } = transition;
    const mark = chart.marks?.code(transition) ?? '';
    if (!guard) return { code: code + mark + take(transition), isComplete: true };
    const test = guardCode(chart, readGuard(chart.machine, guard), isIn);
    code += `if (${test}) {\n${mark}${take(transition)}}\n`;
  }
  return { code, isComplete: false };
}

function testFor(type: string): string {
  if (!isWildcard(type)) return `$e.type === ${JSON.stringify(type)}`;
  const prefix = type.slice(0, -1);
  // 'a.*' also takes the event 'a'.
  return prefix ? `($e.type + '.').startsWith(${JSON.stringify(prefix)})` : 'true';
}

/** Exact types come first and then wildcards, the longest first, as in XState. */
export function dispatch(chart: Chart, node: Node, choice: Choice): string {
  const descriptors = [...node.transitions.keys()];
  const wildcards = descriptors.filter(isWildcard).sort((a, b) => b.length - a.length);
  const cases: { tests: string[]; code: string }[] = [];
  for (const descriptor of [...descriptors.filter((type) => !isWildcard(type)), ...wildcards]) {
    const type = chart.typeOf(node, descriptor);
    chart.underOwnEvent = type !== descriptor;
    const { code } = firstEnabled(chart, node.transitions.get(descriptor)!, choice);
    chart.underOwnEvent = false;
    const test = testFor(type);
    const twin = isWildcard(type)
      ? undefined
      : cases.find((other) => withoutLocations(other.code) === withoutLocations(code));
    if (twin) twin.tests.push(test);
    else cases.push({ tests: [test], code });
  }
  return cases.map(({ tests, code }) => `if (${tests.join(' || ')}) {\n${code}}\n`).join('');
}

/** Follows the last of a chart's transitions: a child's error that none took ends the chart. */
export const escalation = (chart: Chart): string =>
  chart.hearsErrors
    ? "if ($e.type.startsWith('xstate.error.actor')) $escalate($a, $e.error);\n"
    : '';
