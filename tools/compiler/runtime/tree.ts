// The state tree of a chart with parallel or history states, which needs one at run time.
import type { ChartEvent } from './actor.ts';

export const $ATOMIC = 0;
export const $FINAL = 1;
export const $COMPOUND = 2;
export const $PARALLEL = 3;
export const $SHALLOW_HISTORY = 4;
export const $DEEP_HISTORY = 5;

export interface TreeNode {
  $kind: number;
  /** Its place in document order, and that of its last descendant. */
  $id: number;
  $last: number;
  /** Generated code gives ids here, in `$initial` and in `$defaults`. */
  $up?: number;
  $parent?: TreeNode;
  /** Without the history states. */
  $nodes: TreeNode[];
  $histories: TreeNode[];
  $initial?: number;
  /** Where a history state leads before it has a record; unset for its parent's initial state. */
  $defaults?: number[];
  $record?: TreeNode[];
  $active?: boolean;
  /** The child that was entered last. */
  $current?: TreeNode;
  /** The microsteps in which it was last left, and last found complete. */
  $leftIn?: number;
  $completedIn?: number;
  /** Asks the active states below it, and then itself. */
  $on?: (event: ChartEvent) => Picked;
  $always?: (event: ChartEvent) => Move | undefined;
  $enter?: (event: ChartEvent, byDefault: number) => void;
  $exit?: (event: ChartEvent) => void;
}

/** A transition that has been picked. */
export interface Move {
  $source: number;
  /** Tells one eventless transition of a state from another. */
  $index?: number;
  $actions?: (event: ChartEvent) => void;
  /** It leaves what is active below this state; −1 leaves the root too. Unset if targetless. */
  $domain?: number;
  /** Each is an id times two, plus one if that state is entered by default. */
  $entries?: number[];
  /** In place of the last two, when they depend on a history state. */
  $targets?: number[];
  $reenter?: boolean;
}

/** True if the transition has been taken already. */
export type Picked = Move | Move[] | true | undefined;

export function $link(tree: TreeNode[]): TreeNode[] {
  tree.forEach((node, id) => {
    const parent = (node.$parent = id ? tree[node.$up!] : undefined);
    node.$id = id;
    node.$nodes = [];
    node.$histories = [];
    if (parent) (node.$kind > $PARALLEL ? parent.$histories : parent.$nodes).push(node);
    for (let above: TreeNode | undefined = node; above; above = above.$parent) above.$last = id;
  });
  return tree;
}

export const $isBelow = (id: number, ancestor: TreeNode): boolean =>
  id > ancestor.$id && id <= ancestor.$last;

export const $activeUnder = (node: TreeNode): TreeNode[] =>
  node.$kind === $COMPOUND ? [node.$current!] : node.$nodes;

export const $leavesUnder = (node: TreeNode): TreeNode[] =>
  node.$kind < $COMPOUND
    ? [node]
    : $activeUnder(node).reduce((all: TreeNode[], child) => all.concat($leavesUnder(child)), []);

function $isComplete(node: TreeNode): boolean {
  if (node.$kind === $PARALLEL) return node.$nodes.every($isComplete);
  if (node.$kind !== $COMPOUND) return node.$kind === $FINAL;
  return !!node.$current?.$active && node.$current.$kind === $FINAL;
}

/** True once in a microstep, when every region of a parallel state is in a final state. */
export function $completes(node: TreeNode, microstep: number): boolean {
  if (node.$completedIn === microstep || !$isComplete(node)) return false;
  node.$completedIn = microstep;
  return true;
}
