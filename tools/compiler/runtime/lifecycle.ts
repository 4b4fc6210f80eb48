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
    ...($HAS.TABLES && { $at: 0, $cases: undefined, $columns: undefined }),
    ...($HAS.SNAPSHOTS && { $unobserved: $HAS.EAGER ? 0 : 1 }),
    ...(($HAS.SNAPSHOTS || $HAS.EVENTLESS || $HAS.DYNAMIC) && { $changes: 1 }),
    $state: $ignore,
    ...($HAS.TIMERS && { $timers: {} }),
    ...($HAS.CHILDREN && { $parent: parent, $children: {} }),
    $mail: [],
    ...($HAS.QUEUE && { $todo: [] }),
    ...($HAS.DEFERS && { $early: 0 }),
    ...($HAS.MICROSTEPS && { $next: 0, $raised: [] }),
    ...($HAS.SNAPSHOTS && { $observers: [] }),
    ...($HAS.EMITS && { $listeners: [] }),
    ...($HAS.RESUMES && { $logic: logic }),
    ...(($HAS.REFS || $HAS.LOGS || $HAS.EVENT_NAMES) && { $options: options }),
  } as unknown as Actor;
  const init = { type: 'xstate.init', input: options.input };
  if ($HAS.REFS) actor.$sessionId = 'x:' + $sessions++;
  if ($HAS.REFS || $HAS.EVENT_NAMES) actor.$id = options.id ?? actor.$sessionId;
  if ($HAS.SYSTEM) {
    actor.$system = parent ? parent.$system : $createSystem();
    $register(actor);
  }
  try {
    if ($HAS.RESUMES) {
      const saved = options.snapshot;
      logic(actor, init, saved);
      if (saved && saved.status !== 'active') {
        actor.$status = saved.status;
        if ($HAS.FINISHES) actor.$output = saved.output;
        actor.$error = saved.error;
      }
    } else logic(actor, init);
    if ($HAS.MICROSTEPS && ($HAS.LIMITS || actor.$next)) $microsteps(actor, init);
  } catch (error) {
    actor.$status = 'error';
    actor.$error = error;
    if ($HAS.SNAPSHOTS) {
      const first = actor.$first || [];
      actor.$view = () => $snapshot(actor, first[1], first[0]);
    }
  }
  if ($HAS.SNAPSHOTS) delete actor.$first;
  if ($HAS.EAGER) $look(actor, true);
  if ($HAS.RESTARTS && $HAS.CHILDREN && parent && parent.$isRestarted) actor.$phase = STOPPED;
  if ($HAS.SYSTEM && actor.$status) $unregister(actor);
  return actor;
}

export function $start(actor: Actor): void {
  if (actor.$phase) return;
  if ($HAS.SYNCS && actor.$options.syncSnapshot) {
    $subscribe(actor, {
      next(snapshot) {
        if (snapshot.status !== 'active') return;
        $send(actor.$parent!, { type: 'xstate.snapshot.' + actor.$id, snapshot });
      },
      error() {},
    });
  }
  if ($HAS.SYSTEM) $register(actor);
  actor.$phase = RUNNING;
  if (actor.$status === 'error') return $end(actor);
  if ($HAS.CHILDREN && (!$HAS.REFS || !actor.$status)) {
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
