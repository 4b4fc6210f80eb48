// Puts a transition's operations in the order, and the form, in which the device runs them.
import type * as t from '@babel/types';
import { id, js, movable, sequence, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { ACTIVE, CONSTANT, mentions, OWN, effectsOf } from './effects.ts';
import { hasKind, type Operation } from './operation.ts';
import { contextView } from './view.ts';

interface Timing {
  /** More microsteps may follow, so deferred calls have to wait in the actor's queue. */
  queued: boolean;
  /** The code may run before `start`, when effects have to wait too. */
  early: boolean;
}

type Effect = Extract<Operation, { kind: 'effect' }>;

/** These run none of the user's code. */
const QUIET_CALLS = ['$cancel', '$later'];

const effectCode = ({ code, params }: Effect): t.Expression =>
  params.setUp ? sequence([params.setUp, code]) : code;

function earlyEffectCode(chart: Chart, effect: Effect): t.Expression {
  const { setUp, code, isComputed } = effect.params;
  if (!isComputed && !mentions([effect.code], '$c'))
    return js`$onceStarted($a, () => ${effect.code})`;
  const context = contextView(chart);
  return isComputed
    ? js`$act($a, ($c, $e, $p) => ${effect.withParams()}, ${context}, $e, ${setUp ?? code})`
    : js`$act($a, ($c, $e) => ${effect.code}, ${context}, $e)`;
}

/** The queue is slow. Deferred calls can skip it if their arguments are the same when written last. */
function canRunLast(chart: Chart, operations: Operation[]): boolean {
  if (hasKind(operations, 'child', 'raise', 'dynamic', 'branch') || chart.features.eager)
    return false;
  const { scope } = chart.values.loaded.program;
  const isConstant = (name: string): boolean =>
    scope.getBinding(name)?.constant ?? name === 'undefined';
  let hasRunOthers = false;
  let isFirst = true;
  return operations.every((operation, index) => {
    if (operation.kind !== 'deferred') return true;
    const level = effectsOf(js`[${operation.args}]`, isConstant);
    const isOvertaken = operations.slice(index).some(({ kind }) => kind !== 'deferred');
    const isSame =
      level === CONSTANT ||
      (!isOvertaken && (level === OWN || (level === ACTIVE ? isFirst : !hasRunOthers)));
    hasRunOthers ||= !QUIET_CALLS.includes(operation.callee);
    isFirst = false;
    return isSame;
  });
}

function queuedCode(chart: Chart, operation: Operation, early: boolean): t.Expression {
  if (operation.kind === 'effect')
    return early ? earlyEffectCode(chart, operation) : effectCode(operation);
  if (operation.kind !== 'deferred') return operation.code;
  const call = js`[${id(operation.callee)}, ${operation.args}]`;
  return js`$defer($a, ${operation.slot ? js`${operation.slot} = ${call}` : call})`;
}

/** `ending` sets the new state, and comes before any call that can reach another actor. */
export function schedule(
  chart: Chart,
  operations: Operation[],
  { queued, early }: Timing,
  ending: t.Expression[] = [],
): t.Statement[] {
  if (queued || !canRunLast(chart, operations)) {
    const all = operations.map((operation) => queuedCode(chart, operation, early));
    return [...all, ...ending].map(movable);
  }
  const now = operations
    .filter(({ kind }) => kind !== 'deferred')
    .map((operation) => queuedCode(chart, operation, false));
  const calls = operations.filter((operation) => operation.kind === 'deferred');
  const first =
    chart.features.snapshots && calls.find(({ callee }) => !QUIET_CALLS.includes(callee));
  const last = calls.map((call) => {
    // Other code runs from here on, and must find the new snapshot. As an argument, this comes last.
    const look = call === first ? [js`$a.$unobserved || $look($a, true)`] : [];
    return js`${id(call.callee)}(${call.args}, ${look})`;
  });
  return [...now, ...ending, ...last].map(movable);
}

/** If nothing can change what the initial effects see, they all wait for `start` in one function. */
export function scheduleInitial(
  chart: Chart,
  operations: Operation[],
  ending: t.Expression[],
  isAtRest: boolean,
): t.Statement[] {
  const timing = { queued: true, early: true };
  const effects = operations.filter((operation) => operation.kind === 'effect');
  const fromFirstEffect = operations.slice(operations.indexOf(effects[0]));
  const canBeGrouped =
    effects.length > 0 &&
    isAtRest &&
    !chart.tables.spawns &&
    !effects.some(({ params }) => params.isComputed) &&
    !hasKind(fromFirstEffect, 'assign');
  if (!canBeGrouped) return schedule(chart, operations, timing, ending);
  const others = operations.filter(({ kind }) => kind !== 'effect');
  const group = effects.map(effectCode).map(movable);
  return statements`${schedule(chart, others, timing, ending)}; $onceStarted($a, () => { ${group}; });`;
}
