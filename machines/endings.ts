// Once a game has sent `decided` with its score, that score is safe. This sends it for games that do
// not, or that leave the score out. It runs as the console is put together, and not on the device.
import {
  sendParent,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  type UnknownAction,
} from 'xstate';
import type { DecidedEvent } from './events.ts';
import type { Result } from './game.ts';
import { scoreOf } from './save/scores.ts';

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

const topLevelOf = (node: AnyStateNode): AnyStateNode => node.machine.root.states[node.path[0]];

/** Whether an event or a child actor could still change what happens. */
const listens = (node: AnyStateNode): boolean =>
  node.invoke.length > 0 || [...node.transitions.keys()].some((type) => !/^xstate\./.test(type));

const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] =>
  [...node.transitions.values(), node.always ?? []].flat();

/** The top-level states that `node` can lead to, its own and the nearest first. */
function statesAhead(node: AnyStateNode): AnyStateNode[] {
  const { root } = node.machine;
  const ahead = new Set(node === root ? Object.values(root.states) : [topLevelOf(node)]);
  for (const state of ahead) {
    for (const { target = [] } of [...withDescendants(state), root].flatMap(transitionsOf))
      target.forEach((to) => ahead.add(topLevelOf(to) ?? state));
  }
  return [...ahead];
}

const isFinal = ({ type }: AnyStateNode): boolean => type === 'final';

/** A top-level state from which only time passes, until the machine finishes. */
function isEnding(state: AnyStateNode): boolean {
  const ahead = statesAhead(state);
  const nodes = [state.machine.root, ...ahead.flatMap(withDescendants)];
  return !isFinal(state) && ahead.some(isFinal) && !nodes.some(listens);
}

type Output = AnyStateNode['output'];

const resolve = (output: Output, args: object): unknown =>
  typeof output === 'function' ? (output as (args: object) => unknown)(args) : output;

/** Sends the score that the game would finish with, if it went from `node` straight to its end. */
function announcementIn(node: AnyStateNode): UnknownAction {
  const ofMachine: Output = node.machine.root.output;
  const ofState: Output = statesAhead(node).find((it) => isFinal(it) && it.output !== null)?.output;
  return sendParent(({ context, event }): DecidedEvent => {
    let score = 0;
    try {
      const done = { output: resolve(ofState, { context, event }) };
      score = scoreOf(resolve(ofMachine, { context, event: done }) as Result | null);
    } catch {
      // Its output needs something that the ending has yet to work out, so it is saved at the end.
    }
    return { type: 'decided', score };
  });
}

function lacksScore(action: UnknownAction, { implementations }: AnyStateMachine): boolean {
  const name = typeof action === 'string' ? action : (action as { type: string }).type;
  const { event } = (implementations.actions[name] ?? action) as { event?: DecidedEvent };
  return event?.type === 'decided' && event.score === undefined;
}

/** A copy of a game's machine that gives its score as soon as the run is decided. */
export function withEndingsAnnounced(machine: AnyStateMachine): AnyStateMachine {
  const { root } = machine.provide({});
  let isChanged = false;

  /** The announcement goes last, so that it counts whatever the other actions add to the score. */
  function announcing(
    node: AnyStateNode,
    actions: readonly UnknownAction[],
    isDue = false,
  ): UnknownAction[] {
    const others = actions.filter((action) => !lacksScore(action, machine));
    if (!isDue && others.length === actions.length) return others;
    isChanged = true;
    return [...others, announcementIn(node)];
  }

  for (const node of withDescendants(root)) {
    const isDue = node.parent === root && root.type === 'compound' && isEnding(node);
    node.entry = announcing(node, node.entry, isDue);
    node.exit = announcing(node, node.exit);
    for (const transition of transitionsOf(node))
      transition.actions = announcing(transition.target?.[0] ?? node, transition.actions);
  }
  return isChanged ? root.machine : machine;
}
