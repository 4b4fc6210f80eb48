import { STOPPED, type Actor, type Handler, type Logic, type Observer } from './actor.ts';
import { $create, $start } from './lifecycle.ts';
import { $report, $send, $stop } from './mailbox.ts';

interface ActorRef {
  send: Handler;
  start: () => ActorRef;
  stop?: () => ActorRef;
  getSnapshot?: () => unknown;
  subscribe?: (
    next: Observer | Observer['next'],
    error?: Observer['error'],
    complete?: Observer['complete'],
  ) => { unsubscribe: () => void };
}

function $subscribe(actor: Actor, observer: Observer): { unsubscribe: () => void } {
  if (actor.$phase !== STOPPED) {
    actor.$observers = actor.$observers.concat(observer);
    actor.$unobserved = 0;
  } else if (actor.$status === 'done') observer.complete?.();
  else if (actor.$status === 'error') (observer.error ?? $report)(actor.$result);
  return {
    unsubscribe() {
      actor.$observers = actor.$observers.filter((other) => other !== observer);
    },
  };
}

/** Stands in for XState's `createActor`. */
export function $createActor(logic: Logic, options?: { input?: unknown }): ActorRef {
  const actor = $create(logic, options?.input);
  // Espruino's `bind` fills in the argument without adding a call.
  const ref: ActorRef = { send: $send.bind(undefined, actor), start: () => ($start(actor), ref) };
  if ($SNAPSHOTS) {
    ref.stop = () => ($stop(actor), ref);
    ref.getSnapshot = () => actor.$view(actor.$lastState ?? actor.$state);
    ref.subscribe = (next, error, complete) =>
      $subscribe(actor, typeof next === 'object' ? next : { next, error, complete });
  }
  return ref;
}
