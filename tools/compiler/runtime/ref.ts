// An actor as users see it.
import { STOPPED, type Actor, type ActorRef, type Logic, type Options } from './actor.ts';
import { $stop } from './ending.ts';
import { $create, $restart, $start } from './lifecycle.ts';
import { $ignore, $send } from './mailbox.ts';
import { $listen, $look, $select, $subscribe } from './observers.ts';
import { $persist } from './persist.ts';
import { $fieldsOf } from './snapshot.ts';

export function $refOf(actor: Actor): ActorRef {
  if ($REFS && actor.$ref) return actor.$ref;
  const ref: ActorRef = {
    // Espruino's `bind` fills in the argument without adding a call.
    send: $send.bind(undefined, actor),
    start: () => {
      if ($RESTARTS && actor.$phase === STOPPED) $restart(actor);
      $start(actor);
      return ref;
    },
    ...($SNAPSHOTS && {
      stop() {
        if ($FAMILY && actor.$parent) throw Error('A non-root actor cannot be stopped');
        $stop(actor);
        return ref;
      },
      getSnapshot: () => $look(actor),
      subscribe: (next, error, complete) =>
        $subscribe(actor, typeof next === 'object' ? next : { next, error, complete }),
    }),
    ...($USES.getPersistedSnapshot && {
      getPersistedSnapshot: () =>
        $REFS ? $persist($look(actor)) : $USES.toJSON ? $fieldsOf($look(actor)) : $look(actor),
    }),
    ...($USES.select && { select: (pick, isSame) => $select(actor, pick, isSame || Object.is) }),
    ...($USES.on && {
      on: $EMITS
        ? (type, listener) => $listen(actor, type, listener)
        : () => ({ unsubscribe: $ignore as () => void }),
    }),
    ...($REFS && {
      id: actor.$id,
      sessionId: actor.$sessionId,
      toJSON: () => ({ xstate$$type: 1, id: actor.$id }),
      $$actor: actor,
    }),
    ...($SYSTEM && { system: actor.$system }),
  };
  if ($REFS) actor.$ref = ref;
  return ref;
}

/** Stands in for XState's `createActor`. */
export function $xCreateActor(logic: Logic, options?: Options): ActorRef {
  options = options || {};
  if ($ANY_OPTIONS) {
    for (const key in options) {
      const known = $RESUMES
        ? $SYSTEM
          ? /input|logger|snapshot|id|systemId/
          : /input|logger|snapshot|id/
        : $SYSTEM
          ? /input|logger|systemId/
          : /input|logger/;
      if (options[key as 'id'] && !known.test(key)) throw Error('Unsupported: ' + key);
    }
  }
  const ref = $refOf($create(logic, options));
  if (!$REFS && $USES.id) ref.id = options.id || 'x:0';
  return ref;
}
