// XState's actions as values, for what cannot be worked out at build time: the actions that
// `enqueueActions` picks, and children and targets that are known only as the program runs.
import type { Actor, ActorRef, ChartEvent, Handler, Logic, Options, Table } from './actor.ts';
import { $adopt, $dismiss, $keyOf, $noSuchChild, $spawner } from './children.ts';
import { $passes } from './guards.ts';
import { $onceStarted, $start } from './lifecycle.ts';
import { $defer, $raise } from './mailbox.ts';
import { $emit, $log } from './observers.ts';
import { $refOf } from './ref.ts';
import { $anyKey, $cancel, $later } from './timers.ts';

export interface Arguments {
  context: object;
  event: ChartEvent;
  self?: ActorRef;
}
/** A name, a name with params, a function, or what one of the creators below gave. */
export type Reference = string | { type?: string; params?: unknown };
type Resolve = (actor: Actor, args: Arguments, params: unknown) => void;
interface BuiltIn {
  $resolve: Resolve;
}
interface Delayed {
  id?: string;
  delay?: unknown;
}

/** A value, or the function that gives it. */
export const $given = <T>(value: unknown, args: object, params?: unknown): T =>
  (typeof value === 'function' ? (value as (...args: unknown[]) => T)(args, params) : value) as T;

export function $find(table: Table<unknown> | undefined, reference: Reference): unknown {
  const name = typeof reference === 'string' ? reference : reference.type;
  return name ? table && table['=' + name] : reference;
}

export const $paramsOf = (reference: Reference, { context, event }: Arguments): unknown =>
  $given((reference as { params?: unknown }).params, { context, event });

export function $perform(
  actor: Actor,
  event: ChartEvent,
  reference: Reference,
  params?: unknown,
): void {
  const action = $find(actor.$actions, reference) as BuiltIn | ((...args: unknown[]) => void);
  const args = {
    context: actor.$context(),
    event,
    ...($USES.self && { self: $refOf(actor) }),
    ...($HAS.SYSTEM && { system: actor.$system }),
  };
  if (params === undefined) params = $paramsOf(reference, args);
  if (typeof action === 'function') $onceStarted(actor, () => action(args, params));
  else if (action) action.$resolve(actor, args, params);
}

const $builtIn = ($resolve: Resolve): BuiltIn => ({ $resolve });

export const $xAssign = (assignment: Record<string, unknown>): BuiltIn =>
  $builtIn((actor, args, params) => {
    const { context, event } = args;
    const all = $USES.spawn
      ? Object.assign({ spawn: $spawner(actor, context, event) }, args)
      : args;
    let update: Record<string, unknown> = {};
    if (typeof assignment === 'function') update = $given(assignment, all, params);
    else
      for (const key of Object.keys(assignment)) update[key] = $given(assignment[key], all, params);
    actor.$context(Object.assign({}, context, update));
    actor.$changes++;
  });

/** The task that sends `event` after the delay in `options`, if there is one. */
function $timerFor(
  actor: Actor,
  event: ChartEvent,
  options: Delayed | undefined,
  args: Arguments,
  params: unknown,
): unknown[] | undefined {
  if (!options) return undefined;
  const { id, delay } = options;
  const named = typeof delay === 'string' ? $find(actor.$delays, delay) : delay;
  const ms = $given(named, args, params);
  const key = id === undefined ? $anyKey() : '=' + id;
  return typeof ms === 'number' ? [$later, actor, key, ms, event] : undefined;
}

export const $xRaise = (make: unknown, options?: Delayed): BuiltIn =>
  $builtIn((actor, args, params) => {
    const event = $given<ChartEvent>(make, args, params);
    const timer = $USES.delay && $timerFor(actor, event, options, args, params);
    if (timer) $defer(actor, timer);
    else $raise(actor, event);
  });

export const $xCancel = (id: unknown): BuiltIn =>
  $builtIn((actor, args, params) =>
    $defer(actor, [$cancel, actor, '=' + $given<string>(id, args, params)]),
  );

function $targetNamed(actor: Actor, name: string): Handler {
  let target: Actor | undefined =
    actor.$children[$keyOf(name.startsWith('#_') ? name.slice(2) : name)];
  if (name === '#_parent') target = actor.$parent;
  if (name === '#_internal') target = actor;
  return $refOf(target || $noSuchChild(name)).send;
}

export const $xSendTo = (to: unknown, make: unknown, options?: Delayed): BuiltIn =>
  $builtIn((actor, args, params) => {
    const event = $given<ChartEvent>(make, args, params);
    const timer = $USES.delay && $timerFor(actor, event, options, args, params);
    const task = timer || [0, event];
    const target = $given<ActorRef | string | undefined>(to, args, params);
    const aim = (): void => {
      task[timer ? 5 : 0] =
        typeof target === 'string' ? $targetNamed(actor, target) : (target || $refOf(actor)).send;
    };
    if (actor.$invoking && actor.$invoking.includes(target as string)) actor.$waiting.push(aim);
    else aim();
    $defer(actor, task);
  });

/** A state's entry may send to the children that the state is about to invoke. */
export function $willInvoke(actor: Actor, ids: string[]): void {
  actor.$invoking = ids;
  actor.$waiting = [];
}

export function $didInvoke(actor: Actor): void {
  actor.$invoking = undefined;
  actor.$waiting.forEach((aim) => aim());
}

export const $xSendParent = (make: unknown, options?: Delayed): BuiltIn =>
  $xSendTo('#_parent', make, options);

export const $xForwardTo = (to: unknown, options?: Delayed): BuiltIn =>
  $xSendTo(to, (args: Arguments) => args.event, options);

export const $xEmit = (make: unknown): BuiltIn =>
  $builtIn((actor, args, params) => $defer(actor, [$emit, actor, $given(make, args, params)]));

export const $xLog = (make?: unknown, label?: string): BuiltIn =>
  $builtIn((actor, args, params) => {
    const { context, event } = args;
    const value = make === undefined ? { context, event } : $given(make, args, params);
    $onceStarted(actor, () => $log(actor, value, label));
  });

export const $xSpawnChild = (src: string | Logic, given?: Options): BuiltIn =>
  $builtIn((actor, args) => {
    const options: Options = Object.assign({ syncSnapshot: false }, given);
    options.id = $given(options.id, args);
    options.input = $given(options.input, args);
    $defer(actor, [$start, $adopt(actor, src, options, $keyOf(options.id))]);
  });

export const $xStopChild = (which: unknown): BuiltIn =>
  $builtIn((actor, args, params) => {
    const target = $given<ActorRef | string | undefined>(which, args, params);
    const child = typeof target === 'string' ? actor.$children[$keyOf(target)] : target?.$$actor;
    actor.$changes++;
    if (!child) return;
    if (child.$parent !== actor) throw Error('Cannot stop ' + child.$id + ': it is not a child');
    delete actor.$children[$keyOf(child.$id)];
    $dismiss(actor, child);
  });

type Creator = (first: never, second: never, third: never) => BuiltIn;

export const $xEnqueueActions = (collect: (args: object, params: unknown) => void): BuiltIn =>
  $builtIn((actor, args, params) => {
    const actions: Reference[] = [];
    const enqueue = (action: Reference): void => void actions.push(action);
    const adding = (create: Creator) => (first: never, second: never, third: never) =>
      enqueue(create(first, second, third) as Reference);
    if ($USES.assign) enqueue.assign = adding($xAssign);
    if ($USES.cancel) enqueue.cancel = adding($xCancel);
    if ($USES.raise) enqueue.raise = adding($xRaise);
    if ($USES.sendTo) enqueue.sendTo = adding($xSendTo);
    if ($USES.sendParent) enqueue.sendParent = adding($xSendParent);
    if ($USES.spawnChild) enqueue.spawnChild = adding($xSpawnChild);
    if ($USES.stopChild) enqueue.stopChild = adding($xStopChild);
    if ($USES.emit) enqueue.emit = adding($xEmit);
    const own = {
      enqueue,
      ...($USES.check && { check: (guard: Reference) => $passes(actor, guard, args) }),
    };
    collect(Object.assign(own, args), params);
    for (const action of actions) $perform(actor, args.event, action);
  });
