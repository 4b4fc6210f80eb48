import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export const statesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(statesOf),
];

/** The node, then its parent, and so on to the root. */
export const lineage = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...(node.parent ? lineage(node.parent) : []),
];

/** A state's children, without its history states. */
export const substatesOf = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).filter(({ type }) => type !== 'history');

/** The states that a history state's `target` names. One that does not exist is undefined. */
export const historyTargets = ({ config, machine, parent }: AnyStateNode): AnyStateNode[] =>
  ([config.target || []].flat() as string[]).map((target) =>
    target.startsWith('#')
      ? machine.getStateNodeById(target)
      : target.split('.').reduce((node, key) => node?.states[key], parent!),
  );

/** A state's own transitions, each branch of a guard apart, and the eventless ones last. */
export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

/** Names a transition in a diagram and in a running actor alike. */
export const transitionId = (transition: AnyTransitionDefinition): string =>
  `${transition.source.id}#${transitionsOf(transition.source).indexOf(transition)}`;

/** The machines that it names as actors, or invokes in place. */
export function childrenOf(machine: AnyStateMachine): AnyStateMachine[] {
  const inline = statesOf(machine.root)
    .flatMap(({ config }) => config.invoke ?? [])
    .map(({ src }): unknown => src);
  const logics = new Set([...Object.values(machine.implementations.actors), ...inline]);
  return [...logics].filter((logic): logic is AnyStateMachine => 'root' in Object(logic));
}

/** The machine and all that it can invoke, each once, parents first. */
export function machinesUnder(root: AnyStateMachine): AnyStateMachine[] {
  const found = new Set([root]);
  for (const machine of found) childrenOf(machine).forEach((child) => found.add(child));
  return [...found];
}
