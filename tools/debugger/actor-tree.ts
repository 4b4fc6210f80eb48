import {
  StateMachine,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate';
import { captureActors } from './summary.ts';

export function machineOf(actor: AnyActorRef): AnyStateMachine | undefined {
  const { logic } = actor as { logic?: unknown };
  return logic instanceof StateMachine ? logic : undefined;
}

export const snapshotOf = (actor: AnyActorRef): AnyMachineSnapshot =>
  actor.getSnapshot() as AnyMachineSnapshot;

/** Its machine keeps time for another, and is no screen. */
export const isBackground = (actor: AnyActorRef): boolean => snapshotOf(actor).hasTag('background');

export const childrenOf = (actor: AnyActorRef): AnyActorRef[] =>
  Object.values(snapshotOf(actor).children as Record<string, AnyActorRef>).filter(Boolean);

/** The machines that are running, from this one down, parents first. */
export function runningUnder(actor: AnyActorRef): AnyActorRef[] {
  if (!machineOf(actor) || snapshotOf(actor).status !== 'active') return [];
  return [actor, ...childrenOf(actor).flatMap(runningUnder)];
}

/** The context as a frame has it, with what is bulky summarised. */
export const contextOf = (actor: AnyActorRef): unknown =>
  Object.values(captureActors(actor)()).at(0)?.context;
