import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { eventOf } from '../chart/diagram/wording.ts';
import { statesOf, transitionsOf } from '../chart/model.ts';
import type { Running } from './walk.ts';

const leadsOn = ({ target }: AnyTransitionDefinition): boolean => !!target?.length;

/** A state at rest has had its chance to finish, and its `always` guards have said no. */
const canCome = (transition: AnyTransitionDefinition): boolean =>
  !eventOf(transition).startsWith('xstate.done.state.');

const isLeaf = ({ states }: AnyStateNode): boolean => !Object.keys(states).length;

/** Marks a state in which the machine is meant to stay. */
export const TERMINAL = 'terminal';

/**
 * The states in which the first machine is stuck, if it is: it has not finished, nothing leads on,
 * and its innermost states do nothing. A child counts only if its parent is waiting for it alone.
 */
export function deadEndOf([first, ...others]: Running[]): string | undefined {
  if (!first || !statesOf(first.chart.machine.root).flatMap(transitionsOf).some(leadsOn)) return;
  const leaves = first.states.filter(isLeaf);
  if (first.snapshot.hasTag(TERMINAL) || leaves.every(({ type }) => type === 'final')) return;
  const transitions = first.states.flatMap(transitionsOf).filter(canCome);
  const isIdle = leaves.every((leaf) => !transitionsOf(leaf).length && !leaf.invoke.length);
  if (isIdle && !transitions.some(leadsOn)) return leaves.map(({ id }) => id).join(' + ');

  const children = Object.values(first.snapshot.children as Record<string, unknown>);
  const child = others.find(({ actor }) => actor === children[0]);
  const waitsForChild = transitions.every((each) => /^xstate\.(done|error)\./.test(eventOf(each)));
  if (children.length !== 1 || !child || !waitsForChild || !transitions.length) return undefined;
  return deadEndOf(others.slice(others.indexOf(child)));
}
