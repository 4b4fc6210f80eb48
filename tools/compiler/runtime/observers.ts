// Who hears of an actor's snapshots, and of the events that it emits.
import {
  STOPPED,
  type Actor,
  type ChartEvent,
  type Handler,
  type IsSame,
  type Observer,
  type Snapshot,
  type Subscription,
} from './actor.ts';

/**
 * The latest snapshot. An actor that is observed makes one after every event, and shows that until the
 * next is complete. Any other makes one when it is asked, and does not keep one from within a transition.
 */
export function $look(actor: Actor, isAtRest?: boolean): Snapshot {
  if (actor.$changes && ($HAS.EAGER ? isAtRest : isAtRest || actor.$unobserved)) {
    actor.$seen = actor.$view();
    if (isAtRest || !actor.$busy || !actor.$phase) actor.$changes = 0;
  }
  return actor.$seen;
}

export function $subscribe(actor: Actor, observer: Observer): Subscription {
  if (actor.$phase !== STOPPED) {
    actor.$observers.push(observer);
    if (!$HAS.EAGER) $look(actor);
    actor.$unobserved = 0;
  } else if ($HAS.FINISHES && actor.$status === 'done') observer.complete?.();
  else if (actor.$status === 'error') (observer.error || $report)(actor.$error);
  return {
    unsubscribe() {
      actor.$observers = actor.$observers.filter((other) => other !== observer);
    },
  };
}

/** An actor's `select`. */
export const $select = (
  actor: Actor,
  pick: (snapshot: Snapshot) => unknown,
  isSame: IsSame,
): object => ({
  get: () => pick($look(actor)),
  subscribe(observer: Observer | Observer['next']): Subscription {
    let last = pick($look(actor));
    return $subscribe(actor, {
      next(snapshot) {
        const now = pick(snapshot) as Snapshot;
        if (isSame(last, now)) return;
        last = now;
        if (typeof observer === 'function') observer(now);
        else observer?.next?.(now);
      },
    });
  },
});

export function $tell(actor: Actor, kind: keyof Observer, value: unknown): void {
  for (const observer of actor.$observers) {
    try {
      if (observer[kind] && actor.$observers.includes(observer)) observer[kind](value as Snapshot);
    } catch (error) {
      $report(error);
    }
  }
}

export function $listen(actor: Actor, type: string, listener: Handler): Subscription {
  const entry: Actor['$listeners'][number] = [type, listener];
  actor.$listeners.push(entry);
  return {
    unsubscribe() {
      actor.$listeners = actor.$listeners.filter((other) => other !== entry);
    },
  };
}

export function $emit(actor: Actor, event: ChartEvent): void {
  const listening = (type: string): Actor['$listeners'] =>
    actor.$listeners.filter((entry) => entry[0] === type);
  for (const entry of listening(event.type).concat(listening('*'))) {
    try {
      (0, entry[1])(event);
    } catch (error) {
      $report(error);
    }
  }
}

export function $log(actor: Actor, value: unknown, label?: string): void {
  while (actor.$parent) actor = actor.$parent;
  const logger = actor.$options.logger || console.log;
  if (label) logger(label, value);
  else logger(value);
}

/** As in XState, an error that nobody takes is thrown from a timer, past the sender. */
export function $report(error: unknown): void {
  setTimeout(() => {
    throw error;
  }, 0);
}
