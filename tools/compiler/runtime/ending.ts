// How an actor ends: done, failed or stopped.
import { RUNNING, STOPPED, type Actor, type ChartEvent, type Handler } from './actor.ts';
import { $dismiss } from './children.ts';
import { $ignore, $order, $send, $settle } from './mailbox.ts';
import { $report, $tell } from './observers.ts';
import { $unregister } from './system.ts';

/** An error was thrown: what the transition had held back is dropped. */
export function $fail(actor: Actor, error: unknown): void {
  actor.$status = 'error';
  actor.$error = error;
  if ($HAS.SNAPSHOTS && ($HAS.EAGER || !actor.$unobserved)) {
    const last = actor.$seen;
    actor.$seen = Object.assign(Object.create(last) as object, last, { status: 'error', error });
    actor.$changes = 0;
  } else if ($HAS.SNAPSHOTS) actor.$changes++;
  $end(actor);
}

/** Gives the actor its status. It ends once the effects of this step have run. */
export function $finish(actor: Actor, output?: unknown, status?: Actor['$status']): void {
  actor.$busy++;
  actor.$status = status || 'done';
  actor.$output = output;
  if ($HAS.SNAPSHOTS) actor.$changes++;
  if ($HAS.CHILDREN) for (const key in actor.$children) $dismiss(actor, actor.$children[key]);
  // XState's last snapshot of a machine that is done still lists them.
  if ($HAS.FAMILY && status) actor.$children = {};
}

/** A child's error that no transition takes becomes the parent's own. */
export function $escalate(actor: Actor, error: unknown): void {
  if (actor.$status) return;
  actor.$error = error;
  $finish(actor, undefined, 'error');
}

/** An actor that is at work finishes that event, and takes no other. */
export function $stop(actor: Actor): void {
  if (actor.$phase !== RUNNING) actor.$phase = STOPPED;
  else {
    actor.$mail = [
      () => {
        if ($HAS.RESTARTS) actor.$isRestarted = false;
        if ($HAS.DISPOSES && actor.$dispose) actor.$dispose();
        if ($HAS.CHILDREN) $finish(actor, undefined, 'stopped');
        else {
          actor.$status = 'stopped';
          if ($HAS.SNAPSHOTS) actor.$changes++;
        }
      },
    ];
    if (!actor.$busy++) $settle(actor);
  }
}

/** Stops an actor that has a status, and tells whoever is waiting for it. */
export function $end(actor: Actor): void {
  const failed = actor.$status === 'error';
  if ($HAS.TIMERS) for (const key in actor.$timers) clearTimeout(actor.$timers[key]);
  if ($HAS.SNAPSHOTS) actor.$lastState = actor.$state;
  actor.$state = $ignore;
  if ($HAS.TABLES && actor.$columns) {
    const cases = actor.$cases;
    const byState: Handler = (event) => actor.$state(event);
    actor.$cases = {};
    for (const key in cases) actor.$cases[key] = byState;
  }
  actor.$phase = STOPPED;
  actor.$mail = [];
  if ($HAS.QUEUE) actor.$todo = [];
  if ($HAS.SYSTEM) $unregister(actor);
  if ($HAS.EMITS) actor.$listeners = [];
  if (
    failed &&
    ($HAS.SNAPSHOTS && actor.$observers.length
      ? actor.$observers.some((one) => !one.error)
      : !($HAS.CHILDREN && actor.$parent))
  ) {
    $report(actor.$error);
  }
  if ($HAS.SNAPSHOTS) {
    $tell(actor, failed ? 'error' : 'complete', actor.$error);
    actor.$observers = [];
  }
  if ($HAS.CHILDREN) {
    const parent = actor.$parent;
    if (!parent || actor.$status === 'stopped') return;
    if ($HAS.EVENT_NAMES && parent.$readsNames) {
      const event: ChartEvent = { type: 'xstate.' + actor.$status + '.actor.' + actor.$id };
      if (failed) event.error = actor.$error;
      else event.output = actor.$output;
      event.actorId = actor.$id;
      $send(parent, event);
    } else if (failed) $order(parent, () => $escalate(parent, actor.$error));
    else $send(parent, { type: actor.$key!, output: actor.$output });
  }
}
