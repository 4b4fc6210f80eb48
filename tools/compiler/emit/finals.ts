// What follows from entering a final state.
import type * as t from '@babel/types';
import type { Node } from '../read/model.ts';
import { js, sequence } from '../build.ts';
import type { Chart } from './chart.ts';
import { ACTIVE, effectsOf } from './effects.ts';
import type { Operation } from './operation.ts';

const outputOf = (chart: Chart, node: Node): t.Expression =>
  chart.resolve(node.output, { role: 'mapper' }).code;

const doneEvent = (chart: Chart, done: Node, final?: Node): t.Expression =>
  js`{ type: ${`xstate.done.state.${done.id}`}, output: ${final ? outputOf(chart, final) : js`undefined`} }`;

/** Tells `done` that it is complete, with the output of `final` if that is its child. */
export const raiseDone = (chart: Chart, done: Node, final?: Node): Operation =>
  chart.raising(`xstate.done.state.${done.id}`, js`$raise($a, ${doneEvent(chart, done, final)})`);

/** The machine's output, once `completed` has finished it. */
export function machineOutput(chart: Chart, completed: Node): t.Expression {
  const { root } = chart.machine;
  // The root's `output` sees an event that is made here, in full.
  const { code, event } = chart.underOwnEvent(false, () =>
    chart.resolve(root.output, { role: 'mapper' }),
  );
  // XState works out a final state's output even if nothing reads it, and again for the root's.
  const own =
    completed.parent && typeof completed.output === 'function' && outputOf(chart, completed);
  const isRepeated = own && root.output !== undefined && effectsOf(own, () => true) === ACTIVE;
  const result = event.length
    ? js`(($e) => ${code})(${doneEvent(chart, completed, completed.parent && completed)})`
    : code;
  return sequence([isRepeated && own, !event.length && own, result].filter((part) => !!part));
}
