// What sort of actor one is, and what to call it.
import {
  fromCallback,
  fromEventObservable,
  fromObservable,
  fromPromise,
  fromTransition,
  type AnyActorLogic,
  type AnyActorRef,
  type AnyStateNode,
} from 'xstate';
import { statesOf } from '../chart/model.ts';
import { machineOf } from './actor-tree.ts';
import type { ActorKind } from './protocol.ts';

const unused = (): never => undefined as never;

/** XState gives its kinds of logic no mark, but each kind has its own code. */
const KINDS = new Map<string, ActorKind>([
  [String(fromPromise(unused).transition), 'promise'],
  [String(fromCallback(unused).transition), 'callback'],
  [String(fromObservable(unused).transition), 'observable'],
  [String(fromEventObservable(unused).transition), 'observable'],
  [String(fromTransition(unused, 0).transition), 'transition'],
]);

export const kindOfLogic = (logic: unknown): ActorKind =>
  KINDS.get(String((logic as AnyActorLogic | undefined)?.transition)) ?? 'actor';

export const kindOfActor = (actor: AnyActorRef): ActorKind =>
  kindOfLogic((actor as { logic?: unknown }).logic);

/** Its key in `actors`, if it has one. */
export const sourceNameOf = ({ src }: AnyActorRef): string | undefined =>
  typeof src === 'string' && !src.startsWith('xstate.') ? src : undefined;

/** The state of its parent that invokes it. A spawned actor has none. */
export function invokerOf({ _parent, id }: AnyActorRef): AnyStateNode | undefined {
  const machine = _parent && machineOf(_parent);
  return machine && statesOf(machine.root).find(({ invoke }) => invoke.some((it) => it.id === id));
}

/** Its id, unless XState made that up. */
export function givenIdOf(actor: AnyActorRef): string | undefined {
  const { id, sessionId } = actor;
  const [, state] = /^\d+\.(.*)/s.exec(id) ?? [];
  return id === sessionId || (state && state === invokerOf(actor)?.id) ? undefined : id;
}

/** What a step calls any actor that was spawned with neither a name nor an id. */
export const INLINE = 'inline';

/** All that a step may call it. */
export const namesOf = ({ id, src, sessionId }: AnyActorRef): string[] =>
  typeof src === 'string' ? [src, id] : [id === sessionId ? INLINE : id];

/** What a step calls the next start of the same logic. */
export const nameOfNext = (actor: AnyActorRef): string =>
  sourceNameOf(actor) ?? namesOf(actor).at(-1)!;
