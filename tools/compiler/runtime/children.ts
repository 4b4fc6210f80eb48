// The children that charts invoke and spawn.
import {
  RUNNING,
  STOPPED,
  type Actor,
  type ActorRef,
  type ChartEvent,
  type Logic,
  type Options,
} from './actor.ts';
import { $stop } from './ending.ts';
import { $create, $onceStarted, $start } from './lifecycle.ts';
import { $atStart, $defer } from './mailbox.ts';
import { $refOf } from './ref.ts';
import { $unregisterAll } from './system.ts';

/** No event of a user's starts with this character. */
export const $keyOf = (id: string | undefined): string => '\x01' + id;

export function $invoke(actor: Actor, key: string, logic: Logic, options: Options): void {
  const child = (actor.$children[key] = $create(logic, options, actor));
  child.$key = key;
  // `$start` starts the children that it finds, if nothing can end, remove or replace them before it.
  if (
    actor.$phase ||
    child.$status ||
    $HAS.REFS ||
    $HAS.SYSTEM ||
    $HAS.DYNAMIC ||
    $HAS.HISTORY ||
    $HAS.TWINS
  )
    $defer(actor, [$start, child]);
}

/** Adds a child whose logic is known only now. The caller starts it. */
export function $adopt(actor: Actor, src: string | Logic, options: Options, key?: string): Actor {
  const logic = typeof src === 'string' ? actor.$actors && actor.$actors['=' + src] : src;
  if (!logic) throw Error('Actor logic ' + (src as string) + ' not implemented');
  options.src = src;
  const child = $create(logic, options, actor);
  actor.$changes++;
  return (actor.$children[(child.$key = key || $keyOf(child.$id))] = child);
}

/** The `spawn` that `assign` and a context function are given. */
export const $spawner =
  (actor: Actor, context: object, event: ChartEvent) =>
  (src: string | Logic, given?: Options): ActorRef => {
    const options: Options = Object.assign({}, given);
    if (typeof src === 'string' && typeof options.input === 'function') {
      options.input = (options.input as (args: object) => unknown)({
        context,
        event,
        self: $refOf(actor),
      });
    }
    const child = $adopt(actor, src, options);
    actor.$busy++;
    if (actor.$phase) actor.$todo.push([$start, child]);
    else $atStart(actor, [$start, child]);
    return $refOf(child);
  };

function $stopChild(actor: Actor, child: Actor): void {
  if ($HAS.SYSTEM) $unregisterAll(child);
  if (child.$phase === RUNNING) $defer(actor, [$stop, child]);
  else child.$phase = STOPPED;
}

/** Before `start`, only a spawned child or the system can tell that this waits. */
export const $dismiss: typeof $stopChild =
  $HAS.SYSTEM || $HAS.DYNAMIC
    ? (actor, child) => $onceStarted(actor, () => $stopChild(actor, child))
    : $stopChild;

export function $release(actor: Actor, key: string): void {
  const child = actor.$children[key];
  delete actor.$children[key];
  if (child) $dismiss(actor, child);
}

export function $noSuchChild(id: string): never {
  throw Error('Unable to send event to actor ' + id);
}
