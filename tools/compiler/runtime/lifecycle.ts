// Creating and starting actors, and the children that charts invoke.
import { RUNNING, type Actor, type ChartEvent, type Handler, type Logic } from './actor.ts';
import { $defer, $fail, $halt, $ignore, $microsteps, $send, $settle, $stop } from './mailbox.ts';

export function $create(logic: Logic, input: unknown, parent?: Actor): Actor {
  // Fields are searched in this order, so the ones that every event needs come first.
  const actor = {
    $busy: 1,
    $state: $ignore,
    $timers: {},
    $parent: parent,
    $children: {},
    $mail: [],
    $todo: [],
    $early: [],
  } as unknown as Actor;
  const init = { type: 'xstate.init', input };
  if ($MICROSTEPS) actor.$raised = [];
  if ($SNAPSHOTS) {
    actor.$unobserved = 1;
    actor.$observers = [];
    actor.$view = () => ({ status: actor.$status ?? 'active', error: actor.$result });
  }
  try {
    logic(actor, init);
    if ($MICROSTEPS) $microsteps(actor, init);
  } catch (error) {
    actor.$status = 'error';
    actor.$result = error;
  }
  return actor;
}

export function $start(actor: Actor): void {
  if (actor.$phase) return;
  actor.$phase = RUNNING;
  if (actor.$status === 'error') return $fail(actor, actor.$result);
  if ($CHILDREN) {
    for (const key in actor.$children) {
      if (!actor.$children[key].$status) $start(actor.$children[key]);
    }
  }
  actor.$todo = actor.$early.concat(actor.$todo);
  actor.$early = [];
  $settle(actor, {} as ChartEvent);
}

/** Runs an action now or, before `start`, keeps it with the context that it should see. */
export function $act(
  actor: Actor,
  action: (context?: object, event?: ChartEvent, params?: unknown) => void,
  context?: object,
  event?: ChartEvent,
  params?: unknown,
): void {
  if (actor.$phase) action(context, event, params);
  else actor.$early.push([action, context && Object.assign({}, context), event, params]);
}

export function $spawn(
  actor: Actor,
  key: string,
  logic: Logic,
  input?: unknown,
  id?: string,
): void {
  const child = (actor.$children[key] = $create(logic, input, actor));
  child.$key = key;
  if ($EVENT_NAMES) child.$id = id;
  $defer(actor, [$start, child]);
}

export function $unspawn(actor: Actor, key: string): void {
  const child = actor.$children[key];
  if (!child) return;
  delete actor.$children[key];
  if (child.$phase) $defer(actor, [$stop, child]);
  else $halt(child);
}

export function $noSuchChild(id: string): never {
  throw new Error('Unable to send event to actor ' + id);
}

/** The chart reached a final state at its top level. */
export function $finish(actor: Actor, output?: unknown): void {
  actor.$busy++;
  actor.$status = 'done';
  actor.$result = output;
  if ($CHILDREN) for (const key of Object.keys(actor.$children)) $unspawn(actor, key);
}

interface CallbackArguments {
  input: unknown;
  sendBack: Handler;
  receive: (listener: Handler) => void;
}

/** The logic of `fromCallback`. */
export function $callback(
  actor: Actor,
  init: ChartEvent,
  callback: (args: CallbackArguments) => Actor['$dispose'],
): void {
  const listeners: Handler[] = [];
  actor.$state = (event) => listeners.forEach((listener) => listener(event));
  $act(actor, () => {
    actor.$dispose = callback({
      input: init.input,
      sendBack: (event) => actor.$status === 'stopped' || $send(actor.$parent!, event),
      receive: (listener) => listeners.includes(listener) || listeners.push(listener),
    });
  });
}
