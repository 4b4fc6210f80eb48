// The shape of a chart as the runtime's tree has it, and the targets that would break that shape.
import {
  $ATOMIC,
  $COMPOUND,
  $DEEP_HISTORY,
  $FINAL,
  $PARALLEL,
  $SHALLOW_HISTORY,
  type TreeNode,
} from '../runtime/tree.ts';
import { isBelow, lineage, type Chart, type Node, type Transition } from './chart.ts';
import { Unsupported } from '../check/unsupported.ts';

const KINDS = { atomic: $ATOMIC, final: $FINAL, compound: $COMPOUND, parallel: $PARALLEL };

/** Where a history state leads before it has a record; undefined for its parent's initial state. */
function defaultsOf(history: Node): Node[] | undefined {
  const parent = history.parent!;
  const targets = [history.config.target as string | string[] | undefined]
    .flat()
    .filter((target) => !!target) as string[];
  if (!targets.length) return parent.type === 'parallel' ? [parent] : undefined;
  return targets.map((target) =>
    target.startsWith('#')
      ? history.machine.getStateNodeById(target)
      : target.split('.').reduce((node: Node, key) => node?.states[key], parent),
  );
}

/** What XState takes as the targets of a machine's first transition. */
export function initialNodes(node: Node): Node[] {
  const regions = Object.values(node.states).filter(({ type }) => type !== 'history');
  return [
    node,
    ...(node.type === 'compound' ? node.initial.target : regions).flatMap(initialNodes),
  ];
}

export function shapeOf(chart: Chart, node: Node): Partial<TreeNode> {
  const idOf = (other: Node): number => chart.nodes.indexOf(other);
  const historyKind = node.history === 'deep' ? $DEEP_HISTORY : $SHALLOW_HISTORY;
  const shape: Partial<TreeNode> = {
    $kind: node.type === 'history' ? historyKind : KINDS[node.type],
  };
  if (node.parent) shape.$up = idOf(node.parent);
  if (node.type === 'compound') shape.$initial = idOf(node.initial.target[0]);
  const defaults = node.type === 'history' && defaultsOf(node);
  if (defaults) shape.$defaults = defaults.map(idOf);
  return shape;
}

function checkCompatible(targets: readonly Node[]): void {
  const places = targets.map((target) => (target.type === 'history' ? target.parent! : target));
  places.forEach((a, index) => {
    for (const b of places.slice(0, index)) {
      const common = lineage(a).find((node) => lineage(b).includes(node))!;
      if (common.type !== 'parallel' || common === a || common === b) {
        throw new Unsupported(
          `the targets "${b.key}" and "${a.key}" are not in different regions of a parallel state`,
        );
      }
    }
  });
}

export function checkHistory(history: Node): void {
  const { parent } = history;
  if (!parent) throw new Unsupported('the root cannot be a history state');
  const defaults = defaultsOf(history) ?? parent.initial.target;
  const isInside = (node?: Node): boolean =>
    !!node &&
    node.type !== 'history' &&
    (node === parent ? !history.config.target : isBelow(node, parent));
  if (!defaults.every(isInside)) {
    throw new Unsupported(
      "a history state's default target must be an ordinary state within its parent",
    );
  }
  checkCompatible(defaults);
}

export function checkTargets({ source, target: targets = [] }: Transition): void {
  checkCompatible(targets);
  for (const history of targets.filter(({ type }) => type === 'history')) {
    // XState would enter the other regions afresh without leaving them, and be in two states of each.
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
    if (defaultsOf(history)?.some((target) => sharesRegion(target) || leavesParent(target))) {
      throw new Unsupported(
        `the history state "${history.key}" is targeted from inside the parallel state that it restores, ` +
          'where XState ends up in no valid state',
      );
    }
  }
}
