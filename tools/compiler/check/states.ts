// Shapes of charts that the compiler does not take.
import { lineage, transitionsOf } from '../../chart/model.ts';
import type { Node, Transition } from '../read/model.ts';
import { defaultsOf, isBelow } from '../read/nodes.ts';
import type { Fault } from './fault.ts';
import { areConcurrent } from '../read/regions.ts';

function* targetFaults(targets: readonly Node[]): Iterable<Fault> {
  const states = targets.map((target) => (target.type === 'history' ? target.parent! : target));
  for (const [index, a] of states.entries()) {
    for (const b of states.slice(0, index).filter((other) => !areConcurrent(a, other))) {
      const problem = `the targets "${b.key}" and "${a.key}" are not in different regions of a parallel state`;
      yield { problem, fix: 'Name one target for each region.', clue: 'target' };
    }
  }
}

function* historyFaults(history: Node): Iterable<Fault> {
  const { parent } = history;
  if (!parent) {
    yield {
      problem: 'the root is a history state',
      fix: 'Put it among the states that it restores.',
    };
    return;
  }
  const defaults = defaultsOf(history) ?? parent.initial.target;
  const isInside = (node?: Node): boolean =>
    !!node &&
    node.type !== 'history' &&
    (node === parent ? !history.config.target : isBelow(node, parent));
  if (defaults.every(isInside)) yield* targetFaults(defaults);
  else {
    yield {
      problem: "a history state's default target is not an ordinary state within its parent",
      fix: 'Give it such a state as its `target`.',
    };
  }
}

function* transitionFaults({
  source,
  target: targets = [],
  eventType,
}: Transition): Iterable<Fault> {
  yield* targetFaults(targets);
  if (eventType.endsWith('.*') && eventType.slice(0, -1).includes('*')) {
    const problem = `the event "${eventType}" has a wildcard before its end`;
    yield { problem, fix: 'Keep only the last wildcard.', clue: eventType };
  }
  for (const history of targets.filter(({ type }) => type === 'history')) {
    // XState would enter the other regions anew without leaving them, and be in two states of each.
    const sharesRegion = (target: Node): boolean =>
      lineage(target).some(
        (region) =>
          region.parent?.type === 'parallel' &&
          lineage(source).includes(region) &&
          isBelow(region.parent, history.parent!),
      );
    // Or it would leave the parallel state itself, and not enter it again.
    const leavesParent = (target: Node): boolean =>
      target === history.parent && isBelow(source, target);
    if (defaultsOf(history)?.some((one) => one && (sharesRegion(one) || leavesParent(one)))) {
      yield {
        problem: `the history state "${history.key}" is targeted from inside the parallel state that it restores, where XState ends up in no valid state`,
        fix: 'Take the transition from outside that state, or give the region a history state of its own.',
      };
    }
  }
}

export function* stateFaults(node: Node): Iterable<Fault> {
  const children = Object.values(node.states);
  if (node.type === 'history') yield* historyFaults(node);
  if (node.type === 'parallel' && children.every(({ type }) => type === 'history')) {
    yield {
      problem: 'a parallel state has no regions',
      fix: 'Give it `states`, or remove its `type`.',
    };
  }
  if (node.type === 'final' && children.length) {
    yield {
      problem: 'a final state holds other states',
      fix: 'Make one of those final in its place.',
    };
  }
  if ('route' in node.config) {
    const fix = 'Add a transition to this state on the root.';
    yield { problem: '`route` is not supported', fix, clue: 'route' };
  }
  if (!node.parent && !((node.machine.options?.maxIterations ?? 1) >= 1)) {
    const problem = '`maxIterations` is below 1, so the machine could never start';
    yield { problem, fix: 'Raise it, or leave it out.', clue: 'maxIterations' };
  }
  for (const transition of transitionsOf(node)) yield* transitionFaults(transition);
}
