// Puts a transition's operations in the order, and the form, in which the device runs them.
import type { Chart } from './chart.ts';
import { ACTIVE, CONSTANT, mentions, OWN, effectsOf } from './facts.ts';
import { statement } from './placeholders.ts';
import { hasKind, type Operation } from './operation.ts';

interface Timing {
  /** More microsteps may follow, so deferred calls have to wait in the actor's queue. */
  queued: boolean;
  /** The code may run before `start`, when effects have to wait too. */
  early: boolean;
}

type Effect = Extract<Operation, { kind: 'effect' }>;

/** These run none of the user's code. */
const QUIET_CALLS = ['$cancel', '$later'];

const effectCode = ({ code, params }: Effect): string =>
  params.setUp ? `${params.setUp}, ${code}` : code;

function earlyEffectCode(chart: Chart, effect: Effect): string {
  const { setUp, code, isComputed } = effect.params;
  if (!isComputed && !mentions(`(${effect.code})`, '$c'))
    return `$onceStarted($a, () => ${effect.code})`;
  // A context that is changed in place is copied, to keep it as it is now.
  const context = chart.needs.copiedContext ? '$c' : 'Object.assign({}, $c)';
  const [body, rest] = isComputed
    ? [effect.withParams(), `, (${setUp ?? code})`]
    : [effect.code, ''];
  return `$act($a, ($c, $e${isComputed ? ', $p' : ''}) => ${body}, ${context}, $e${rest})`;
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
    const [name, ...args] = operation.call;
    const level = effectsOf(`[${args.join(', ')}]`, isConstant);
    const isOvertaken = operations.slice(index).some(({ kind }) => kind !== 'deferred');
    const isSame =
      level === CONSTANT ||
      (!isOvertaken && (level === OWN || (level === ACTIVE ? isFirst : !hasRunOthers)));
    hasRunOthers ||= !QUIET_CALLS.includes(name);
    isFirst = false;
    return isSame;
  });
}

function queuedCode(chart: Chart, operation: Operation, early: boolean): string {
  if (operation.kind === 'effect')
    return early ? earlyEffectCode(chart, operation) : effectCode(operation);
  if (operation.kind !== 'deferred') return operation.code;
  return `$defer($a, ${operation.slot ? `${operation.slot} = ` : ''}[${operation.call.join(', ')}])`;
}

/** `ending` sets the new state, and comes before any call that can reach another actor. */
export function schedule(
  chart: Chart,
  operations: Operation[],
  ending: string[],
  { queued, early }: Timing,
): string {
  if (queued || !canRunLast(chart, operations)) {
    return [...operations.map((operation) => queuedCode(chart, operation, early)), ...ending]
      .map(statement)
      .join('');
  }
  const now = operations
    .filter(({ kind }) => kind !== 'deferred')
    .map((operation) => queuedCode(chart, operation, false));
  const calls = operations.flatMap((operation) =>
    operation.kind === 'deferred' ? [operation.call] : [],
  );
  const first = chart.features.snapshots && calls.find(([name]) => !QUIET_CALLS.includes(name));
  const last = calls.map((call) => {
    const [name, ...args] = call;
    // Other code runs from here on, and must find the new snapshot. As an argument, this comes last.
    if (call === first) args.push('$a.$unobserved || $look($a, true)');
    return `${name}(${args.join(', ')})`;
  });
  return [...now, ...ending, ...last].map(statement).join('');
}

/** If nothing can change what the initial effects see, they all wait for `start` in one function. */
export function scheduleInitial(
  chart: Chart,
  operations: Operation[],
  ending: string[],
  isAtRest: boolean,
): string {
  const timing = { queued: true, early: true };
  const effects = operations.filter((operation) => operation.kind === 'effect');
  const fromFirstEffect = operations.slice(operations.indexOf(effects[0]));
  const canBeGrouped =
    effects.length > 0 &&
    isAtRest &&
    !chart.tables.spawns &&
    !effects.some(({ params }) => params.isComputed) &&
    !hasKind(fromFirstEffect, 'assign');
  if (!canBeGrouped) return schedule(chart, operations, ending, timing);
  const others = operations.filter(({ kind }) => kind !== 'effect');
  const group = effects.map(effectCode).map(statement).join('');
  return `${schedule(chart, others, ending, timing)}$onceStarted($a, () => {\n${group}});\n`;
}
