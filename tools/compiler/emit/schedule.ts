// Puts a transition's operations in the order, and the form, in which the device runs them.
import type { Operation } from './actions.ts';
import { statement } from './share.ts';

interface Timing {
  /** More microsteps may follow, so deferred calls have to wait in the actor's queue. */
  queued: boolean;
  /** The code may run before `start`, when effects have to wait too. */
  early: boolean;
}

type Effect = Extract<Operation, { kind: 'effect' }>;
type Deferred = Extract<Operation, { kind: 'deferred' }>;

const effectCode = ({ code, params }: Effect): string =>
  params.setUp ? `${params.setUp}, ${code}` : code;

function earlyEffectCode(effect: Effect): string {
  const { setUp, code, isComputed } = effect.params;
  if (isComputed)
    return `$act($a, ($c, $e, $p) => ${effect.withParams()}, $c, $e, (${setUp ?? code}))`;
  if (/\$c\b/.test(effect.code)) return `$act($a, ($c, $e) => ${effect.code}, $c, $e)`;
  return `$act($a, () => ${effect.code})`;
}

/** True if the arguments come out the same whenever the rest of the transition has run. */
const isConstant = ({ call }: Deferred): boolean =>
  call.every((code) => !/\$[cp]\b|[\w)\]]\(/.test(code.replace(/"(\\.|[^"\\])*"/g, '""')));

/** The queue is slow. Deferred calls can skip it if they could simply be written last. */
function canRunLast(operations: Operation[]): boolean {
  if (operations.some(({ kind }) => kind === 'child' || kind === 'raise')) return false;
  const firstDeferred = operations.findIndex(({ kind }) => kind === 'deferred');
  return operations.every((operation, index) => {
    if (operation.kind !== 'deferred' || isConstant(operation)) return true;
    const isOvertaken = operations.slice(index).some(({ kind }) => kind !== 'deferred');
    // Only the first may call a function, since an earlier call could change its result.
    const callsOut = operation.call.some((code) => /[\w)\]]\(/.test(code));
    return !isOvertaken && (!callsOut || index === firstDeferred);
  });
}

function queuedCode(operation: Operation, early: boolean): string {
  if (operation.kind === 'effect')
    return early ? earlyEffectCode(operation) : effectCode(operation);
  if (operation.kind !== 'deferred') return operation.code;
  return `$defer($a, ${operation.slot ? `${operation.slot} = ` : ''}[${operation.call.join(', ')}])`;
}

/** `ending` sets the new state, and comes before any call that can reach another actor. */
export function schedule(
  operations: Operation[],
  ending: string[],
  { queued, early }: Timing,
): string {
  if (queued || !canRunLast(operations)) {
    return [...operations.map((operation) => queuedCode(operation, early)), ...ending]
      .map(statement)
      .join('');
  }
  const now = operations
    .filter(({ kind }) => kind !== 'deferred')
    .map((operation) => queuedCode(operation, false));
  const last = operations
    .filter((operation) => operation.kind === 'deferred')
    .map(({ call: [name, ...args] }) => `${name}(${args.join(', ')})`);
  return [...now, ...ending, ...last].map(statement).join('');
}

/** If nothing can change what the initial effects see, they all wait for `start` in one function. */
export function scheduleInitial(
  operations: Operation[],
  ending: string[],
  isAtRest: boolean,
): string {
  const effects = operations.filter((operation) => operation.kind === 'effect');
  const fromFirstEffect = operations.slice(operations.indexOf(effects[0]));
  const canBeGrouped =
    effects.length > 0 &&
    isAtRest &&
    !effects.some(({ params }) => params.isComputed) &&
    !fromFirstEffect.some(({ kind }) => kind === 'assign');
  if (!canBeGrouped) return schedule(operations, ending, { queued: true, early: true });
  const others = operations.filter(({ kind }) => kind !== 'effect');
  return (
    schedule(others, ending, { queued: true, early: true }) +
    `$act($a, () => {\n${effects.map(effectCode).map(statement).join('')}});\n`
  );
}
