// Run to completion: an actor finishes one event, effects included, before it takes the next.
import { STOPPED, type Actor, type ChartEvent, type Handler, type Task } from './actor.ts';
import { $end, $fail } from './ending.ts';
import { $look, $tell } from './observers.ts';

export const $ignore: Handler = () => {};

export function $send(actor: Actor, event: ChartEvent): void {
  'hot';
  if (actor.$busy++) actor.$mail.push(event);
  else {
    try {
      actor.$state(event);
    } catch (error) {
      $fail(actor, error);
    }
    if ($HAS.SNAPSHOTS ? (actor.$busy -= actor.$unobserved) : --actor.$busy) $settle(actor, event);
  }
}

/** Stands in for the column of an event that has none. */
export const $noColumn: number[] = [];

/** As `$send`, for a chart that is a table. It saves the call of `$state`, which does the same search. */
export function $sendByTable(this: Actor, event: ChartEvent): void {
  'hot';
  if (this.$busy++) this.$mail.push(event);
  else {
    try {
      this.$cases[(this.$columns![event.type] || $noColumn)[this.$at]](event);
    } catch (error) {
      $fail(this, error);
    }
    if ($HAS.SNAPSHOTS ? (this.$busy -= this.$unobserved) : --this.$busy) $settle(this, event);
  }
}

/** Queues work of the runtime's behind the events that the actor already has. */
export function $order(actor: Actor, work: () => void): void {
  actor.$mail.push(work);
  if (!actor.$busy++) $settle(actor);
}

/** An action of the initial transition goes ahead of the effects that it deferred. */
export function $atStart(actor: Actor, task: Task): void {
  if ($HAS.DEFERS) actor.$todo.splice(actor.$early++, 0, task);
  else actor.$todo.push(task);
}

export function $defer(actor: Actor, task: Task): void {
  actor.$busy++;
  // A child that is spawned before `start` starts among the early actions, so their order counts.
  if ($HAS.DYNAMIC && !actor.$phase) $atStart(actor, [$defer, actor, task]);
  else actor.$todo.push(task);
}

export function $raise(actor: Actor, event: ChartEvent): void {
  actor.$busy++;
  actor.$raised.push(event);
  if (!actor.$next) actor.$next = $ignore;
}

export function $recheck(actor: Actor, eventless: Handler): void {
  actor.$busy++;
  actor.$next = eventless;
}

/** Ends a microstep that followed from an event. */
export function $countStep(actor: Actor): void {
  if (!actor.$status && --actor.$stepsLeft < 1) {
    throw Error('Infinite loop detected: over ' + actor.$limit + ' microsteps');
  }
}

/** Takes eventless transitions, then raised events, until the chart is at rest. */
export function $microsteps(actor: Actor, event: ChartEvent): void {
  if ($HAS.LIMITS) actor.$stepsLeft = actor.$limit ?? Infinity;
  for (let next; !actor.$status && ((next = actor.$next) || actor.$raised.length);) {
    actor.$next = 0;
    if (next) {
      if ($HAS.SHARED) next.call(actor, event);
      else next(event);
    } else {
      actor.$state((event = actor.$raised.shift()!));
      if ($HAS.LIMITS) $countStep(actor);
    }
  }
}

/** Completes `event`, if there is one, and then empties the mailbox. */
export function $settle(actor: Actor, event?: Actor['$mail'][number]): void {
  'hot';
  let task;
  try {
    do {
      // Mostly there are none, and a call costs three times as much as this look.
      if ($HAS.MICROSTEPS && ($HAS.LIMITS || actor.$next)) $microsteps(actor, event as ChartEvent);
      if ($HAS.SNAPSHOTS && ($HAS.EAGER || !actor.$unobserved)) $look(actor, true);
      if ($HAS.QUEUE) {
        while ((task = actor.$todo.shift())) {
          (task.shift() as (...args: unknown[]) => void).apply(0, task);
        }
      }
      if (
        $HAS.SNAPSHOTS &&
        !actor.$unobserved &&
        typeof event === 'object' &&
        (!actor.$status || actor.$status === 'done')
      ) {
        $tell(actor, 'next', actor.$seen);
      }
      if (actor.$status && actor.$phase !== STOPPED) {
        if (!($HAS.RESTARTS && actor.$isRestarted && actor.$status === 'stopped')) $end(actor);
        else if ($HAS.MICROSTEPS) actor.$raised = [];
      }
      if ((event = actor.$mail.shift())) {
        if (typeof event === 'function') event();
        else actor.$state(event);
      }
    } while (event);
  } catch (error) {
    $fail(actor, error);
  }
  actor.$busy = 0;
}
