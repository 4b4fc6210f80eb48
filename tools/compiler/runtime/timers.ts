import type { Actor, ChartEvent, Handler } from './actor.ts';
import { $defer, $raise, $send } from './mailbox.ts';

/** When the timer that is being handled fell due. Outside one, it is no number. */
let $due: number | undefined;
let $serial = 0;

/** A key for a timer that has no id. */
export const $anyKey = (): string => '@' + $serial++;

export function $later(
  actor: Actor,
  key: string,
  ms: number,
  event?: ChartEvent,
  target?: Actor | Handler,
): void {
  const now = Date.now();
  // Counting from when the last timer was due keeps a rhythm steady, however long its work takes.
  // After a real stall, or once the clock is set either way, there is no rhythm left to keep.
  const late = now - $due!;
  const due = (late > -1 && late < 999 && late < ms / 2 ? $due! : now) + ms;
  actor.$timers[key] = setTimeout(() => {
    delete actor.$timers[key];
    $due = due;
    if ($HAS.DYNAMIC && typeof target === 'function') target(event!);
    else $send((target as Actor) || actor, event || { type: key });
    $due = undefined;
  }, due - now) as unknown as number;
}

// As in XState, a delay that gives no number is no delay.

export function $raiseAfter(actor: Actor, key: string, ms: unknown, event?: ChartEvent): void {
  if (typeof ms === 'number') $defer(actor, [$later, actor, key, ms, event]);
  else $raise(actor, event || { type: key });
}

export function $sendAfter(
  actor: Actor,
  key: string,
  ms: unknown,
  event: ChartEvent,
  target: Actor,
): void {
  if (typeof ms === 'number') $later(actor, key, ms, event, target);
  else $send(target, event);
}

export function $cancel(actor: Actor, key: string): void {
  if (actor.$timers[key]) clearTimeout(actor.$timers[key]);
  delete actor.$timers[key];
}
