// Finds the actions that a chart names and nothing implements. XState skips them without a word.
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { statesOf, transitionsOf } from './model.ts';

export interface Unimplemented {
  name: string;
  /** The id of the first state that names it. */
  state: string;
  /** The actions that its machine does implement. */
  known: string[];
}

const actionsOf = (state: AnyStateNode): unknown[] => [
  ...state.entry,
  ...state.exit,
  ...(state.type === 'compound' ? state.initial.actions : []),
  ...transitionsOf(state).flatMap(({ actions }) => actions),
];

const nameOf = (action: unknown): unknown =>
  typeof action === 'object' ? (action as { type?: unknown } | null)?.type : action;

export function unimplementedIn({ root, implementations }: AnyStateMachine): Unimplemented[] {
  const known = Object.keys(implementations.actions).filter((key) => implementations.actions[key]);
  const found = new Map<string, Unimplemented>();
  for (const state of statesOf(root)) {
    for (const name of actionsOf(state).map(nameOf)) {
      if (typeof name !== 'string' || known.includes(name) || found.has(name)) continue;
      found.set(name, { name, state: state.id, known });
    }
  }
  return [...found.values()];
}
