// Run to completion: an actor finishes one event, effects included, before it takes the next.
import { STOPPED, type Actor, type ChartEvent, type Handler, type Task } from './actor.ts';

export const $ignore: Handler = () => {};

export function $send(actor: Actor, event: ChartEvent): void {
  if (actor.$busy++) actor.$mail.push(event);
  else {
    try {
      actor.$state(event);
    } catch (error) {
      $fail(actor, error);
    }
    if ($SNAPSHOTS ? (actor.$busy -= actor.$unobserved) : --actor.$busy) $settle(actor, event);
  }
}

/** Queues work of the runtime's behind the events that the actor already has. */
export function $order(actor: Actor, work: (actor: Actor) => void): void {
  actor.$mail.push(work);
  if (!actor.$busy++) $settle(actor);
}

export function $defer(actor: Actor, task: Task): void {
  actor.$busy++;
  actor.$todo.push(task);
}

export function $raise(actor: Actor, event: ChartEvent): void {
  actor.$busy++;
  actor.$raised.push(event);
}

export function $recheck(actor: Actor, eventless: Handler): void {
  actor.$busy++;
  actor.$next = eventless;
}

/** Takes eventless transitions, then raised events, until the chart is at rest. */
export function $microsteps(actor: Actor, event: ChartEvent): void {
  for (let next; !actor.$status && ((next = actor.$next) || actor.$raised.length);) {
    actor.$next = 0;
    if (next) next(event);
    else actor.$state((event = actor.$raised.shift()!));
  }
}

/** Completes `event`, if there is one, and then empties the mailbox. */
export function $settle(actor: Actor, event?: Actor['$mail'][number]): void {
  try {
    do {
      if ($MICROSTEPS) $microsteps(actor, event as ChartEvent);
      for (let task; (task = actor.$todo.shift());) {
        // eslint-disable-next-line prefer-spread -- Espruino has no spread.
        (task.shift() as (...args: unknown[]) => void).apply(undefined, task);
      }
      if ($SNAPSHOTS && !actor.$unobserved && typeof event === 'object') {
        $tell(actor, 'next', actor.$view(actor.$state));
      }
      if (actor.$status && actor.$phase !== STOPPED) $end(actor);
      if ((event = actor.$mail.shift())) {
        if (typeof event === 'function') event(actor);
        else actor.$state(event);
      }
    } while (event);
  } catch (error) {
    $fail(actor, error);
  }
  actor.$busy = 0;
}

export function $halt(actor: Actor): void {
  if ($TIMERS) for (const key in actor.$timers) clearTimeout(actor.$timers[key]);
  if ($SNAPSHOTS) actor.$lastState ??= actor.$state;
  actor.$state = $ignore;
  actor.$phase = STOPPED;
  actor.$timers = {};
  actor.$mail = [];
  actor.$todo = [];
}

export function $fail(actor: Actor, error: unknown): void {
  actor.$status = 'error';
  actor.$result = error;
  $end(actor);
}

/** Stops an actor that has a status, and tells whoever is waiting for it. */
function $end(actor: Actor): void {
  const { $parent: parent, $result: result, $status: status } = actor;
  const failed = status === 'error';
  let unheard = failed && !parent;
  $halt(actor);
  if ($SNAPSHOTS) {
    const observers = actor.$observers;
    if (failed && observers.length) unheard = observers.some((observer) => !observer.error);
    $tell(actor, failed ? 'error' : 'complete', result);
    actor.$observers = [];
  }
  if (unheard) $report(result);
  if (!$CHILDREN || !parent || status === 'stopped') return;
  if ($EVENT_NAMES && actor.$id) {
    const event: ChartEvent = { type: 'xstate.' + status + '.actor.' + actor.$id };
    event[failed ? 'error' : 'output'] = result;
    event.actorId = actor.$id;
    $send(parent, event);
  } else if (failed) $order(parent, () => $escalate(parent, result));
  else $send(parent, { type: actor.$key!, output: result });
}

function $stopChildren(actor: Actor): void {
  for (const key in actor.$children) $stop(actor.$children[key]);
}

/** A child's error that no transition takes becomes the parent's own. */
export function $escalate(actor: Actor, error: unknown): void {
  if (actor.$phase === STOPPED) return;
  $stopChildren(actor);
  throw error;
}

export function $stop(actor: Actor): void {
  actor.$mail = [];
  if (!actor.$phase) $halt(actor);
  $order(actor, () => {
    if (actor.$phase === STOPPED) return;
    if ($CHILDREN) $stopChildren(actor);
    if ($CALLBACKS && actor.$dispose) actor.$dispose();
    actor.$status = 'stopped';
  });
}

function $tell(actor: Actor, kind: 'next' | 'error' | 'complete', value: unknown): void {
  for (const observer of actor.$observers) {
    try {
      observer[kind]?.(value);
    } catch (error) {
      $report(error);
    }
  }
}

/** As in XState, an error that nobody takes is thrown from a timer, past the sender. */
export function $report(error: unknown): void {
  setTimeout(() => {
    throw error;
  }, 0);
}
