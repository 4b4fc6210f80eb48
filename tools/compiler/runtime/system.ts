// The actors that can be found by their `systemId`.
import type { Actor, ActorRef, System } from './actor.ts';
import { $refOf } from './ref.ts';

export function $createSystem(): System {
  const actors: System['$$actors'] = {};
  return {
    $$actors: actors,
    get: (systemId) => actors['=' + systemId] && $refOf(actors['=' + systemId]!),
    getAll() {
      const refs: Record<string, ActorRef> = {};
      for (const key in actors) refs[key.slice(1)] = $refOf(actors[key]!);
      return refs;
    },
  };
}

export function $register(actor: Actor): void {
  const { systemId } = actor.$options;
  if (!systemId) return;
  const actors = actor.$system.$$actors;
  if ((actors['=' + systemId] || actor) !== actor) {
    throw Error('Actor with system ID ' + systemId + ' already exists');
  }
  actors['=' + systemId] = actor;
}

export function $unregister(actor: Actor): void {
  const key = '=' + actor.$options.systemId;
  if (actor.$system.$$actors[key] === actor) delete actor.$system.$$actors[key];
}

/** A stopped child's ids are free at once, for the state that is entered next. */
export function $unregisterAll(actor: Actor): void {
  for (const key in actor.$children) $unregisterAll(actor.$children[key]);
  $unregister(actor);
}
