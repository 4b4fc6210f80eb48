// Creating and starting actors.
import {
  RUNNING,
  STOPPED,
  type Actor,
  type ChartEvent,
  type Logic,
  type Options,
} from './actor.ts';
import { $end } from './ending.ts';
import { $atStart, $ignore, $microsteps, $send, $settle } from './mailbox.ts';
import { $look, $subscribe } from './observers.ts';
import { $snapshot } from './snapshot.ts';
import { $createSystem, $register, $unregister } from './system.ts';

let $sessions = 0;

export function $create(logic: Logic, options: Options, parent?: Actor): Actor {
  // Fields are searched in this order, so the ones that every event needs come first.
  const actor = {
    $busy: 1,
    ...($TABLES && { $at: 0, $cases: undefined, $columns: undefined }),
    ...($SNAPSHOTS && { $unobserved: $EAGER ? 0 : 1 }),
    ...(($SNAPSHOTS || $EVENTLESS || $DYNAMIC) && { $changes: 1 }),
    $state: $ignore,
    ...($TIMERS && { $timers: {} }),
    ...($CHILDREN && { $parent: parent, $children: {} }),
    $mail: [],
    ...($QUEUE && { $todo: [] }),
    ...($DEFERS && { $early: 0 }),
    ...($MICROSTEPS && { $next: 0, $raised: [] }),
    ...($SNAPSHOTS && { $observers: [] }),
    ...($EMITS && { $listeners: [] }),
    ...($RESUMES && { $logic: logic }),
    ...(($REFS || $LOGS || $EVENT_NAMES) && { $options: options }),
  } as unknown as Actor;
  const init = { type: 'xstate.init', input: options.input };
  if ($REFS) actor.$sessionId = 'x:' + $sessions++;
  if ($REFS || $EVENT_NAMES) actor.$id = options.id ?? actor.$sessionId;
  if ($SYSTEM) {
    actor.$system = parent ? parent.$system : $createSystem();
    $register(actor);
  }
  try {
    if ($RESUMES) {
      const saved = options.snapshot;
      logic(actor, init, saved);
      if (saved && saved.status !== 'active') {
        actor.$status = saved.status;
        if ($FINISHES) actor.$output = saved.output;
        actor.$error = saved.error;
      }
    } else logic(actor, init);
    if ($MICROSTEPS && ($LIMITS || actor.$next)) $microsteps(actor, init);
  } catch (error) {
    actor.$status = 'error';
    actor.$error = error;
    if ($SNAPSHOTS) {
      const first = actor.$first || [];
      actor.$view = () => $snapshot(actor, first[1], first[0]);
    }
  }
  if ($SNAPSHOTS) delete actor.$first;
  if ($EAGER) $look(actor, true);
  if ($RESTARTS && $CHILDREN && parent && parent.$isRestarted) actor.$phase = STOPPED;
  if ($SYSTEM && actor.$status) $unregister(actor);
  return actor;
}

export function $start(actor: Actor): void {
  if (actor.$phase) return;
  if ($SYNCS && actor.$options.syncSnapshot) {
    $subscribe(actor, {
      next(snapshot) {
        if (snapshot.status !== 'active') return;
        $send(actor.$parent!, { type: 'xstate.snapshot.' + actor.$id, snapshot });
      },
      error() {},
    });
  }
  if ($SYSTEM) $register(actor);
  actor.$phase = RUNNING;
  if (actor.$status === 'error') return $end(actor);
  if ($CHILDREN && (!$REFS || !actor.$status)) {
    for (const key in actor.$children) {
      if (!actor.$children[key].$status) $start(actor.$children[key]);
    }
  }
  $settle(actor, {} as ChartEvent);
}

/** Runs `action` now or, before `start`, then. */
export function $onceStarted(actor: Actor, action: () => void): void {
  'inline';
  if (actor.$phase) action();
  else $atStart(actor, [action]);
}

/** As `$onceStarted`, for an action that must see the context, event and params of this moment. */
export function $act(
  actor: Actor,
  action: (context: object, event?: ChartEvent, params?: unknown) => void,
  context: object,
  event?: ChartEvent,
  params?: unknown,
): void {
  if (actor.$phase) action(context, event, params);
  else $atStart(actor, [action, context, event, params]);
}
