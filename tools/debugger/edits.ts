// Finds a state or a transition again in an edited copy of its machine.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { statesOf, transitionsOf } from '../chart/model.ts';

/** One with an `id` of its own may have been moved or renamed, and its children with it. */
export function stateAfterEdit(
  state: AnyStateNode,
  edited: AnyStateMachine,
): AnyStateNode | undefined {
  const { parent, key, config } = state;
  if (!parent) return edited.root;
  const byId = config.id ? statesOf(edited.root).find(({ id }) => id === config.id) : undefined;
  const siblings = stateAfterEdit(parent, edited)?.states ?? {};
  return byId ?? (Object.hasOwn(siblings, key) ? siblings[key] : undefined);
}

/** XState's own guards and actions are functions that keep their arguments as fields. */
const textOf = (implementation: unknown): string =>
  JSON.stringify(implementation ?? null, (key, value: unknown) => {
    if (typeof value === 'function') return [String(value), { ...value }];
    // An action may hold a whole actor or machine.
    if (typeof value === 'object' && value && ('send' in value || 'transition' in value))
      return key;
    return typeof value === 'bigint' ? String(value) : value;
  });

const traitsOf = (transition: AnyTransitionDefinition): Record<string, string> => ({
  event: (transition.eventType as string).replace(`.${transition.source.id}`, ''),
  kind: 'delay' in transition ? 'a delay' : `on ${transition.eventType as string}`,
  guard: textOf(transition.guard),
  target: textOf(transition.target?.map(({ path }) => path)),
  actions: textOf(transition.actions),
});

/** What two transitions must share to be the same one, from the surest down. */
const LIKENESSES = [
  ['event', 'guard', 'target', 'actions'],
  ['event', 'guard', 'target'],
  ['event', 'guard'],
  ['event', 'target', 'actions'],
  ['event', 'target'],
  ['kind', 'guard', 'target'],
];

/** All of its state's transitions are paired off, so that it cannot take a sibling's place. */
export function transitionAfterEdit(
  transition: AnyTransitionDefinition,
  edited: AnyStateMachine,
): AnyTransitionDefinition | undefined {
  const state = stateAfterEdit(transition.source, edited);
  if (!state) return undefined;
  const [olds, news] = [transition.source, state].map(
    (node) => new Map(transitionsOf(node).map((one) => [one, traitsOf(one)])),
  );
  for (const shared of LIKENESSES) {
    for (const [old, was] of olds) {
      const match = [...news].find(([, is]) => shared.every((key) => is[key] === was[key]))?.[0];
      if (!match) continue;
      if (old === transition) return match;
      olds.delete(old);
      news.delete(match);
    }
  }
  return undefined;
}
