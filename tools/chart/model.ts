import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export const statesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(statesOf),
];

/** A state's own transitions, each branch of a guard apart, and the eventless ones last. */
export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

/** Names a transition in a diagram and in a running actor alike. */
export const transitionId = (transition: AnyTransitionDefinition): string =>
  `${transition.source.id}#${transitionsOf(transition.source).indexOf(transition)}`;

/** The machine and all that it can invoke, each once, parents first. */
export function machinesUnder(root: AnyStateMachine): AnyStateMachine[] {
  const found = new Set([root]);
  for (const machine of found) {
    const inline = statesOf(machine.root)
      .flatMap(({ config }) => config.invoke ?? [])
      .map(({ src }): unknown => src);
    for (const logic of [...Object.values(machine.implementations.actors), ...inline]) {
      if ('root' in Object(logic)) found.add(logic as AnyStateMachine);
    }
  }
  return [...found];
}
