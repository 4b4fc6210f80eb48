// A machine's actions, guards and invocations, with their names looked up. This is the one place
// that knows how XState keeps them.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';
import type { Loaded } from './load.ts';

export type Node = AnyStateNode;
export type Transition = Omit<AnyTransitionDefinition, 'eventType'> & { eventType: string };

/** The event of `forwardTo`. */
export const SAME_EVENT = Symbol('the event that is being handled');

/** Any field of type `unknown` holds a value, or the function that gives it. */
export interface Sending {
  event: unknown;
  id?: unknown;
  delay?: unknown;
}

export type Action = { params: unknown } & (
  | { kind: 'effect'; run: unknown }
  | { kind: 'assign'; assignment: object }
  | ({ kind: 'raise' } & Sending)
  | ({ kind: 'send'; to: string } & Sending)
  | { kind: 'cancel'; id: unknown }
  | { kind: 'emit'; event: unknown }
  | { kind: 'log'; value: unknown; label?: string }
  /** What it does is known only as the program runs, so the runtime works it out. */
  | { kind: 'dynamic'; action: object }
);

export type Guard =
  | { kind: 'test'; run: object; params: unknown }
  | { kind: 'in'; value: StateValue }
  | { kind: 'not' | 'and' | 'or'; guards: Guard[] }
  | { kind: 'missing'; name: string };

export interface Invocation {
  id: string;
  /** The logic's name, as a persisted snapshot has it. */
  src: string;
  logic?: object;
  input: unknown;
  systemId?: string;
  syncSnapshot: boolean;
}

type Reference = string | { type: string; params?: unknown } | (() => unknown);

const nameOf = (reference: Reference): string =>
  typeof reference === 'string' ? reference : (reference as { type: string }).type;

const paramsOf = (reference: Reference): unknown =>
  typeof reference === 'object' ? reference.params : undefined;

/** A delay's value or function; undefined if there is none of that name. */
export const delayOf = (machine: AnyStateMachine, delay: unknown): unknown =>
  typeof delay === 'string' ? machine.implementations.delays[delay] : delay;

function readAction({ creations }: Loaded, action: object, params: unknown): Action {
  if (!('resolve' in action)) return { kind: 'effect', run: action, params };
  const fields = action as Record<string, unknown>;
  const { creator, args = [] } = creations.get(action) ?? {};
  const event = creator === 'forwardTo' ? SAME_EVENT : fields.event;
  const sending = { event, id: fields.id, delay: fields.delay, params };
  switch (fields.type) {
    case 'xstate.assign':
      return { kind: 'assign', assignment: fields.assignment as object, params };
    case 'xstate.raise':
      return { kind: 'raise', ...sending };
    case 'xstate.cancel':
      return { kind: 'cancel', id: fields.sendId, params };
    case 'xstate.emit':
      return { kind: 'emit', event, params };
    case 'xstate.sendTo':
      if (typeof fields.to === 'string') return { kind: 'send', to: fields.to, ...sending };
      break;
    case 'xstate.log':
      if (args[0] !== undefined)
        return { kind: 'log', value: args[0], label: args[1] as string, params };
  }
  return { kind: 'dynamic', action, params };
}

/** XState skips an action that has no implementation, though it works out its params. */
export const readActions = (loaded: Loaded, node: Node, references: readonly unknown[]): Action[] =>
  (references as (Reference | undefined)[]).flatMap((reference) => {
    if (!reference) return [];
    const found =
      typeof reference === 'function'
        ? reference
        : (node.machine.implementations.actions[nameOf(reference)] as object | undefined);
    const params = paramsOf(reference);
    if (found) return readAction(loaded, found, params);
    return typeof params === 'function' ? { kind: 'effect', run: undefined, params } : [];
  });

export function readGuard(machine: AnyStateMachine, given: unknown): Guard {
  const reference = given as Reference;
  const guard: unknown =
    typeof reference === 'function' ? reference : machine.implementations.guards[nameOf(reference)];
  if (!guard) return { kind: 'missing', name: nameOf(reference) };
  if (typeof guard !== 'function') return readGuard(machine, guard);
  if (!('check' in guard)) return { kind: 'test', run: guard, params: paramsOf(reference) };
  const { name, guards, stateValue } = guard as unknown as Record<string, unknown>;
  if (!Array.isArray(guards)) return { kind: 'in', value: stateValue as StateValue };
  return { kind: name as 'and', guards: guards.map((part) => readGuard(machine, part)) };
}

export const readInvocations = (node: Node): Invocation[] =>
  node.invoke.map(({ id, src, input, systemId, onSnapshot }, index) => {
    const { src: given } = [node.config.invoke].flat()[index] as { src: string | object };
    const logic = (
      typeof given === 'string' ? node.machine.implementations.actors[given] : given
    ) as object | undefined;
    return { id, src: src as string, logic, input, systemId, syncSnapshot: !!onSnapshot };
  });
