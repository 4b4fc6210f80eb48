// Which types of event are worth sending in each state.
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { machinesUnder, statesOf } from '../../../tools/chart/model.ts';

/** Takes the place of a wildcard's star. */
const OTHER = 'anyOther';

export const isMadeUp = (type: string): boolean => type.endsWith(OTHER);

const descriptorsOf = (state: AnyStateNode): string[] =>
  [...state.transitions.keys()].filter((type) => !type.startsWith('xstate.'));

/**
 * By the state's id. A wildcard takes those that are `declared`, or else any that a chart names,
 * since it may pass them on to a child.
 */
export function eventsByState(
  machine: AnyStateMachine,
  sampled: string[],
  declared?: string[],
): Map<string, string[]> {
  const named = machinesUnder(machine).flatMap(({ root }) => statesOf(root).flatMap(descriptorsOf));
  const known = [...new Set([...(declared ?? named), ...sampled])]
    .map((type) => type.replace(/\*$/, OTHER))
    .sort((a, b) => +isMadeUp(a) - +isMadeUp(b));
  const typesFor = (descriptor: string): string[] =>
    descriptor.endsWith('*')
      ? known.filter((type) => type.startsWith(descriptor.slice(0, -1)))
      : [descriptor];
  return new Map(
    statesOf(machine.root).map((state) => [state.id, descriptorsOf(state).flatMap(typesFor)]),
  );
}
