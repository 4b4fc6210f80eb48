// An actor as users see it.
import { STOPPED, type Actor, type ActorRef, type Logic, type Options } from './actor.ts';
import { $stop } from './ending.ts';
import { $create, $restart, $start } from './lifecycle.ts';
import { $send, $sendByTable } from './mailbox.ts';
import { $listen, $look, $select, $subscribe } from './observers.ts';
import { $persist } from './persist.ts';
import { $fieldsOf } from './snapshot.ts';

/** As in XState, refs inherit these, and only `send` works apart from its ref. */
const $refMethods: Partial<ActorRef> & ThisType<Required<ActorRef>> = {
  start() {
    const actor = this.$$actor;
    if ($RESTARTS && actor.$phase === STOPPED) $restart(actor);
    $start(actor);
    return this;
  },
  ...($SNAPSHOTS && {
    stop() {
      if ($FAMILY && this.$$actor.$parent) throw Error('A non-root actor cannot be stopped');
      $stop(this.$$actor);
      return this;
    },
    getSnapshot() {
      return $look(this.$$actor);
    },
    subscribe(next, error, complete) {
      return $subscribe(this.$$actor, typeof next === 'object' ? next : { next, error, complete });
    },
  }),
  ...($USES.getPersistedSnapshot && {
    getPersistedSnapshot() {
      const snapshot = $look(this.$$actor);
      return $REFS ? $persist(snapshot) : $USES.toJSON ? $fieldsOf(snapshot) : snapshot;
    },
  }),
  ...($USES.select && {
    select(pick, isSame) {
      return $select(this.$$actor, pick, isSame || Object.is);
    },
  }),
  ...($USES.on && {
    on(type, listener) {
      return $EMITS ? $listen(this.$$actor, type, listener) : { unsubscribe() {} };
    },
  }),
  ...(($REFS || $USES.toJSON) && {
    toJSON() {
      return { xstate$$type: 1, id: this.id };
    },
  }),
};

export function $refOf(actor: Actor): ActorRef {
  if ($REFS && actor.$ref) return actor.$ref;
  const ref = {
    // Espruino's `bind` fills in the argument without adding a call.
    send: $TABLES && actor.$columns ? $sendByTable.bind(actor) : $send.bind(undefined, actor),
    $$actor: actor,
    __proto__: $refMethods,
    ...($REFS && { id: actor.$id, sessionId: actor.$sessionId }),
    ...($SYSTEM && { system: actor.$system }),
  } as unknown as ActorRef;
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
