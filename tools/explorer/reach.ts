// What a chart's own graph allows, if every guard may go either way and any event may come.
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { eventOf } from '../chart/diagram/wording.ts';
import { historyTargets, substatesOf, transitionsOf } from '../chart/model.ts';

const regionsOf = (node: AnyStateNode): AnyStateNode[] =>
  node.type === 'parallel' ? substatesOf(node) : [];

/** What is entered next, when a transition says no more than this state. */
function defaultsOf(node: AnyStateNode): readonly AnyStateNode[] {
  if (node.type === 'compound') return node.initial.target;
  if (node.type !== 'history') return regionsOf(node);
  const targets = historyTargets(node);
  return targets.length ? targets.filter(Boolean) : defaultsOf(node.parent!);
}

/** These states and all that entering them enters. */
export function entered(targets: readonly AnyStateNode[]): Set<AnyStateNode> {
  const found = new Set<AnyStateNode>();
  const descend = (node: AnyStateNode): void => {
    if (found.has(node)) return;
    found.add(node);
    defaultsOf(node).forEach(descend);
  };
  targets.forEach(descend);
  for (const node of found) if (node.parent) found.add(node.parent);
  for (const region of [...found].flatMap(regionsOf)) descend(region);
  return found;
}

/** The branches for the same event that XState tries first. */
export function branchesBefore(transition: AnyTransitionDefinition): AnyTransitionDefinition[] {
  const siblings = transitionsOf(transition.source);
  return siblings
    .slice(0, siblings.indexOf(transition))
    .filter((other) => eventOf(other) === eventOf(transition));
}

export interface Reach {
  states: Set<AnyStateNode>;
  transitions: Set<AnyTransitionDefinition>;
}

export function reachOf(root: AnyStateNode): Reach {
  const states = entered([root]);
  const transitions = new Set<AnyTransitionDefinition>();
  const canFinish = (node: AnyStateNode): boolean =>
    node.type === 'parallel'
      ? regionsOf(node).every((region) => region.type === 'final' || canFinish(region))
      : Object.values(node.states).some((child) => child.type === 'final' && states.has(child));
  const isPossible = (transition: AnyTransitionDefinition): boolean =>
    branchesBefore(transition).every(({ guard }) => guard) &&
    (eventOf(transition) !== `xstate.done.state.${transition.source.id}` ||
      canFinish(transition.source));

  for (let known = -1; known < transitions.size;) {
    known = transitions.size;
    for (const state of states) {
      for (const transition of transitionsOf(state).filter(isPossible)) {
        transitions.add(transition);
        for (const node of entered(transition.target ?? [])) states.add(node);
      }
    }
  }
  return { states, transitions };
}
