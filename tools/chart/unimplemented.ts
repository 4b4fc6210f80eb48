// Finds the actions that a chart names and nothing implements. XState skips them without a word.
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { statesOf, transitionsOf } from './model.ts';

export interface Unimplemented {
  kind: 'action' | 'guard';
  name: string;
  /** The id of the first state that names it. */
  state: string;
  /** Those of its kind that its machine does implement. */
  known: string[];
}

export const actionsOf = (state: AnyStateNode): unknown[] => [
  ...state.entry,
  ...state.exit,
  ...(state.type === 'compound' ? state.initial.actions : []),
  ...transitionsOf(state).flatMap(({ actions }) => actions),
];

const nameOf = (action: unknown): unknown =>
  typeof action === 'object' ? (action as { type?: unknown } | null)?.type : action;

export function implemented(machine: AnyStateMachine, kind: Unimplemented['kind']): string[] {
  const all = machine.implementations[`${kind}s`] as Record<string, unknown>;
  return Object.keys(all).filter((key) => all[key]);
}

export function unimplementedIn(machine: AnyStateMachine): Unimplemented[] {
  const known = implemented(machine, 'action');
  const found = new Map<string, Unimplemented>();
  for (const state of statesOf(machine.root)) {
    for (const name of actionsOf(state).map(nameOf)) {
      if (typeof name !== 'string' || known.includes(name) || found.has(name)) continue;
      found.set(name, { kind: 'action', name, state: state.id, known });
    }
  }
  return [...found.values()];
}
