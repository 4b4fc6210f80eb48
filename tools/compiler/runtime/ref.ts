// An actor as users see it.
import {
  CREATED,
  RUNNING,
  STOPPED,
  type Actor,
  type ActorRef,
  type Logic,
  type Options,
} from './actor.ts';
import { $stop } from './ending.ts';
import { $create, $start } from './lifecycle.ts';
import { $send, $sendByTable } from './mailbox.ts';
import { $listen, $look, $report, $select, $subscribe } from './observers.ts';
import { $persist } from './persist.ts';
import { $fieldsOf } from './snapshot.ts';
import { $register } from './system.ts';

/** As in XState, refs inherit these, and only `send` works apart from its ref. */
const $refMethods: Partial<ActorRef> & ThisType<Required<ActorRef>> = {
  start() {
    const actor = this.$$actor;
    if ($HAS.RESTARTS && actor.$phase === STOPPED) {
      if (!actor.$lastState) {
        // It never ran.
        actor.$phase = CREATED;
        actor.$mail = [];
      } else if (actor.$status === 'stopped') {
        // As in XState, it keeps that status, and takes one transition for each event.
        actor.$state = actor.$lastState;
        actor.$lastState = undefined;
        actor.$isRestarted = true;
        actor.$phase = RUNNING;
        if ($HAS.SYSTEM) $register(actor);
      } else if (actor.$status === 'error') $report(actor.$error);
    }
    $start(actor);
    return this;
  },
  ...($HAS.SNAPSHOTS && {
    stop() {
      if ($HAS.FAMILY && this.$$actor.$parent) throw Error('A non-root actor cannot be stopped');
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
      return $HAS.REFS ? $persist(snapshot) : $USES.toJSON ? $fieldsOf(snapshot) : snapshot;
    },
  }),
  ...($USES.select && {
    select(pick, isSame) {
      return $select(this.$$actor, pick, isSame || Object.is);
    },
  }),
  ...($USES.on && {
    on(type, listener) {
      return $HAS.EMITS ? $listen(this.$$actor, type, listener) : { unsubscribe() {} };
    },
  }),
  ...(($HAS.REFS || $USES.toJSON) && {
    toJSON() {
      return { xstate$$type: 1, id: this.id };
    },
  }),
};

export function $refOf(actor: Actor): ActorRef {
  if ($HAS.REFS && actor.$ref) return actor.$ref;
  const ref: ActorRef = {
    // Espruino's `bind` fills in the argument without adding a call.
    send:
      $HAS.TABLES && ($HAS.ONLY_TABLES || actor.$columns)
        ? $sendByTable.bind(actor)
        : $send.bind(undefined, actor),
    ...($HAS.METHODS && { $$actor: actor, __proto__: $refMethods }),
    ...(!$HAS.METHODS && { start: () => ($start(actor), ref) }),
    ...($HAS.REFS && { id: actor.$id, sessionId: actor.$sessionId }),
    ...($HAS.SYSTEM && { system: actor.$system }),
  } as ActorRef;
  if ($HAS.REFS) actor.$ref = ref;
  return ref;
}

/** Stands in for XState's `createActor`. */
export function $xCreateActor(logic: Logic, options?: Options): ActorRef {
  options = options || {};
  if ($HAS.ANY_OPTIONS) {
    for (const key in options) {
      const known = $HAS.RESUMES
        ? $HAS.SYSTEM
          ? /input|logger|snapshot|id|systemId/
          : /input|logger|snapshot|id/
        : $HAS.SYSTEM
          ? /input|logger|systemId/
          : /input|logger/;
      if (options[key as 'id'] && !known.test(key)) throw Error('Unsupported: ' + key);
    }
  }
  const ref = $refOf($create(logic, options));
  if (!$HAS.REFS && $USES.id) ref.id = options.id || 'x:0';
  return ref;
}
