// Once a game has sent `decided`, no press can leave it, so its score is safe. This sends it for
// games that do not. It runs as the console is put together, and not on the device.
import { sendParent, type AnyStateMachine, type AnyStateNode } from 'xstate';

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

const topLevelOf = (node: AnyStateNode): AnyStateNode => node.machine.root.states[node.path[0]];

/** Whether an event or a child actor could still change what happens. */
const listens = (node: AnyStateNode): boolean =>
  node.invoke.length > 0 || [...node.transitions.keys()].some((type) => !/^xstate\./.test(type));

/** A top-level state from which only time passes, until the machine finishes. */
function isEnding(state: AnyStateNode): boolean {
  const ahead = new Set([state]);
  for (const each of ahead) {
    for (const node of [state.machine.root, ...withDescendants(each)]) {
      if (listens(node)) return false;
      const transitions = [...node.transitions.values(), node.always ?? []].flat();
      for (const { target = [] } of transitions)
        target.forEach((to) => ahead.add(topLevelOf(to) ?? each));
    }
  }
  return state.type !== 'final' && [...ahead].some(({ type }) => type === 'final');
}

/** A copy of a game's machine whose endings say that the run is decided. */
export function withEndingsAnnounced(machine: AnyStateMachine): AnyStateMachine {
  const { root } = machine.provide({});
  const endings = root.type === 'compound' ? Object.values(root.states).filter(isEnding) : [];
  for (const state of endings) state.entry.push(sendParent({ type: 'decided' }));
  return endings.length ? root.machine : machine;
}
