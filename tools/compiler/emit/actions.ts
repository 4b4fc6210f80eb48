// Turns actions and invocations into operations: what to run, and when XState would run it.
import { assignCode } from './assign.ts';
import { timersOf, type Chart, type Node } from './chart.ts';
import { nameOf, paramsOf, type Params, type Reference } from './guards.ts';
import { SAME_EVENT } from '../read/load.ts';
import { Unsupported, inState } from '../check/unsupported.ts';
import { KEPT } from '../check/usage.ts';

export type Operation =
  /** Runs at once, even before `start`. */
  | { kind: 'assign' | 'child' | 'step'; code: string }
  /** `type` is unset if it is computed. */
  | { kind: 'raise'; code: string; type?: string }
  /** The user's own effect. `withParams` is the same, reading its params from `$p`. */
  | { kind: 'effect'; code: string; params: Params; withParams: () => string }
  /** A call that waits until the transition is complete. `slot` keeps it for a later change. */
  | { kind: 'deferred'; call: string[]; timer?: string; slot?: string };

interface BuiltInAction {
  type: string;
  assignment: object;
  event: unknown;
  id?: string;
  delay?: unknown;
  sendId: unknown;
  to: unknown;
}

/** Where an action stands. */
interface Place {
  node: Node;
  /** False for a child that is certainly not running there. */
  hasChild: (id: string) => boolean;
  /** Set during the node's entry: sends to children that it is about to start, by their id. */
  pending?: [slot: string, id: string][];
}

const quote = (text: string): string => JSON.stringify(text);

function eventCode(chart: Chart, event: unknown, params: string): string {
  if (typeof event === 'string') throw new Unsupported(`the event "${event}" is not an object`);
  if (event !== SAME_EVENT) return chart.resolve(event, { params }).code;
  chart.note({ code: '$e', context: [], event: [KEPT] });
  return '$e';
}

function delayCode(chart: Chart, delay: unknown, params: string): string {
  const named: unknown =
    typeof delay === 'string' ? chart.machine.implementations.delays[delay] : delay;
  if (named === undefined)
    throw new Unsupported(`the delay "${String(delay)}" has no implementation`);
  return chart.resolve(named, { params }).code;
}

const isOwnTimer = (node: Node, id: unknown): id is string => timersOf(node).includes(id as string);

/** A user's id, prefixed so that it is never the name of one of Espruino's object methods. */
function timerKeyCode(chart: Chart, id: unknown, params: string): string {
  if (id === undefined) return '$anyKey()';
  if (typeof id === 'string' && id.startsWith('xstate.')) {
    throw new Unsupported(`the timer id "${id}" is XState's own; choose another`);
  }
  return typeof id === 'string' ? quote('=' + id) : `'=' + ${chart.resolve(id, { params }).code}`;
}

function delayedSend(chart: Chart, action: BuiltInAction, params: string): string[] {
  const event = eventCode(chart, action.event, params);
  const key = timerKeyCode(chart, action.id, params);
  return ['$later', '$a', key, delayCode(chart, action.delay, params), event];
}

function raise(chart: Chart, action: BuiltInAction, params: string, { node }: Place): Operation {
  if (isOwnTimer(node, action.id)) {
    const key = quote(chart.timerKey(node, action.id));
    return {
      kind: 'deferred',
      call: ['$later', '$a', key, delayCode(chart, action.delay, params)],
    };
  }
  if (action.delay !== undefined)
    return { kind: 'deferred', call: delayedSend(chart, action, params) };
  const code = `$raise($a, ${eventCode(chart, action.event, params)})`;
  return { kind: 'raise', code, type: (action.event as { type?: string }).type };
}

function cancel(
  chart: Chart,
  { sendId }: BuiltInAction,
  params: string,
  { node }: Place,
): Operation {
  if (isOwnTimer(node, sendId)) return cancelTimer(chart.timerKey(node, sendId));
  return { kind: 'deferred', call: ['$cancel', '$a', timerKeyCode(chart, sendId, params)] };
}

export const cancelTimer = (timer: string): Operation => ({
  kind: 'deferred',
  call: ['$cancel', '$a', quote(timer)],
  timer,
});

const childCode = (chart: Chart, id: string): string =>
  `$a.$children[${quote(chart.childKey(id))}]`;

function sendTo(chart: Chart, action: BuiltInAction, params: string, place: Place): Operation {
  const { to } = action;
  if (typeof to !== 'string') {
    throw new Unsupported("sendTo has a computed target; name the child by its invoke's id");
  }
  const id = to.replace(/^#_/, '');
  let target = { '#_parent': '$a.$parent', '#_internal': '$a' }[to];
  let slot: string | undefined;
  if (!target && place.pending && place.node.invoke.some((invoke) => invoke.id === to)) {
    slot = chart.useScratch(`$t${place.pending.length}`);
    place.pending.push([`${slot}[${action.delay === undefined ? 1 : 5}]`, id]);
    target = '0';
  } else if (!target && !place.hasChild(id)) {
    if (!chart.childIds.includes(id))
      throw new Unsupported(`sendTo names "${to}", but no invoke has that id`);
    // As in XState, this is an error only if the transition is taken in this state.
    return { kind: 'step', code: `$noSuchChild(${quote(to)})` };
  }
  target ??= chart.isSimple
    ? childCode(chart, id)
    : `(${childCode(chart, id)} || $noSuchChild(${quote(to)}))`;
  const call =
    action.delay === undefined
      ? ['$send', target, eventCode(chart, action.event, params)]
      : [...delayedSend(chart, action, params), target];
  return { kind: 'deferred', call, slot };
}

function builtIn(chart: Chart, action: BuiltInAction, params: string, place: Place): Operation {
  switch (action.type) {
    case 'xstate.assign':
      return { kind: 'assign', code: assignCode(chart, action.assignment, params) };
    case 'xstate.raise':
      return raise(chart, action, params, place);
    case 'xstate.cancel':
      return cancel(chart, action, params, place);
    case 'xstate.sendTo':
      return sendTo(chart, action, params, place);
    default:
      throw new Unsupported(`the action ${action.type.replace('xstate.', '')}() is not supported`);
  }
}

function operationsOf(chart: Chart, reference: Reference, place: Place): Operation[] {
  const action: unknown =
    typeof reference === 'function'
      ? reference
      : chart.machine.implementations.actions[nameOf(reference)];
  // XState skips an action that has no implementation.
  if (!action) return [];
  const params = paramsOf(chart, reference);
  if ('resolve' in (action as object)) {
    const operation = builtIn(chart, action as BuiltInAction, params.code, place);
    return params.setUp ? [{ kind: 'step', code: params.setUp }, operation] : [operation];
  }
  const codeWith = (code: string): string =>
    chart.resolve(action, { params: code, resultMatters: false }).code;
  return [
    { kind: 'effect', code: codeWith(params.code), params, withParams: () => codeWith('$p') },
  ];
}

export const runActions = (chart: Chart, actions: readonly unknown[], place: Place): Operation[] =>
  inState(place.node, () =>
    actions.flatMap((action) => operationsOf(chart, action as Reference, place)),
  );

function spawn(chart: Chart, invoke: Node['invoke'][number], index: number, node: Node): Operation {
  if (invoke.systemId)
    throw new Unsupported('systemId is not supported; use sendTo and sendParent');
  if (invoke.onSnapshot) throw new Unsupported('onSnapshot is not supported; use sendParent');
  const { src } = [node.config.invoke].flat()[index] as { src: string | object };
  const logic: unknown = typeof src === 'string' ? chart.machine.implementations.actors[src] : src;
  if (!logic) throw new Unsupported(`the actor "${src as string}" has no implementation`);
  const args = ['$a', quote(chart.childKey(invoke.id)), chart.nameLogic(logic)];
  if (invoke.input !== undefined || chart.needs.eventNames)
    args.push(chart.resolve(invoke.input).code);
  if (chart.needs.eventNames) args.push(quote(invoke.id));
  return { kind: 'child', code: `$spawn(${args.join(', ')})` };
}

/** `running` holds the ids of the children that may be running, and is kept up to date. */
export function enterState(
  chart: Chart,
  node: Node,
  byDefault: boolean,
  running: Set<string>,
): Operation[] {
  const place: Place = { node, hasChild: (id) => running.has(id), pending: [] };
  const operations = runActions(chart, node.entry, place);
  node.invoke.forEach((invoke, index) => {
    operations.push(inState(node, () => spawn(chart, invoke, index, node)));
    running.add(invoke.id);
  });
  if (byDefault) operations.push(...runActions(chart, node.initial.actions, place));
  for (const [slot, id] of place.pending!) {
    operations.push({ kind: 'child', code: `${slot} = ${childCode(chart, id)}` });
  }
  return operations;
}

export function exitState(chart: Chart, node: Node, running: Set<string>): Operation[] {
  const operations = runActions(chart, node.exit, { node, hasChild: (id) => running.has(id) });
  for (const { id } of node.invoke) {
    operations.push({ kind: 'child', code: `$unspawn($a, ${quote(chart.childKey(id))})` });
    running.delete(id);
  }
  return operations;
}
