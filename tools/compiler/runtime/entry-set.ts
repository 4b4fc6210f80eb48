// Which states a transition leaves and enters, by XState's rules. The compiler works this out
// ahead of time; it goes to the device only for transitions that lead to a history state.
import { $COMPOUND, $isBelow, $PARALLEL, type Move, type TreeNode } from './tree.ts';

export const $ENTER = 2;
export const $BY_DEFAULT = 1;

/** A sparse array of those flags by id, which both engines walk in document order. */
export type EntrySet = number[];

function $restoredBy(tree: TreeNode[], history: TreeNode): TreeNode[] {
  return (
    history.$record ?? (history.$defaults ?? [history.$parent!.$initial!]).map((id) => tree[id])
  );
}

const $effective = (tree: TreeNode[], targets: TreeNode[]): TreeNode[] =>
  targets.reduce(
    (all: TreeNode[], node) =>
      all.concat(node.$kind > $PARALLEL ? $effective(tree, $restoredBy(tree, node)) : node),
    [],
  );

const $targetsOf = (tree: TreeNode[], move: Move): TreeNode[] =>
  move.$targets!.map((id) => tree[id]);

export function $domainOf(tree: TreeNode[], move: Move): number {
  const source = tree[move.$source];
  const targets = $effective(tree, $targetsOf(tree, move));
  const holds = (node: TreeNode): boolean => targets.every((target) => $isBelow(target.$id, node));
  if (
    !move.$reenter &&
    targets.every((target) => target === source || $isBelow(target.$id, source))
  ) {
    return source.$id;
  }
  for (let above = source.$parent; above; above = above.$parent) if (holds(above)) return above.$id;
  return move.$reenter ? -1 : 0;
}

export function $addEntries(tree: TreeNode[], move: Move, entries: EntrySet): void {
  const add = (node: TreeNode, flags: number): void => void (entries[node.$id] |= flags);

  const fillRegions = (node: TreeNode, flags: number): void => {
    if (node.$kind !== $PARALLEL) return;
    for (const region of node.$nodes) {
      if (!entries.some((marks, id) => marks & $ENTER && $isBelow(id, region))) {
        add(region, flags);
        addBelow(region);
      }
    }
  };

  const addAbove = (node: TreeNode, limit: TreeNode | undefined): void => {
    for (
      let above = node === limit ? undefined : node.$parent;
      above && above !== limit;
      above = above.$parent
    ) {
      add(above, $ENTER);
      fillRegions(above, $ENTER);
    }
  };

  const addBelow = (node: TreeNode): void => {
    if (node.$kind > $PARALLEL) {
      const restored = $restoredBy(tree, node);
      if (!node.$record && !node.$defaults) add(node.$parent!, $BY_DEFAULT);
      for (const state of restored) {
        add(state, $ENTER);
        addBelow(state);
      }
      for (const state of restored) addAbove(state, node.$parent);
    } else if (node.$kind === $COMPOUND) {
      const initial = tree[node.$initial!];
      if (initial.$kind <= $PARALLEL) add(initial, $ENTER | $BY_DEFAULT);
      addBelow(initial);
    } else fillRegions(node, $ENTER | $BY_DEFAULT);
  };

  const id = $domainOf(tree, move);
  const domain = id < 0 ? undefined : tree[id];
  const targets = $targetsOf(tree, move);
  for (const target of targets) {
    const stays = target === domain && id === move.$source;
    if (target.$kind <= $PARALLEL && !stays) add(target, $ENTER | $BY_DEFAULT);
    addBelow(target);
  }
  for (const target of $effective(tree, targets)) {
    addAbove(target, domain);
    if (domain) fillRegions(domain, $ENTER);
  }
}
