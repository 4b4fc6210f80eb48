// One microstep of a chart with parallel or history states: pick, settle conflicts, exit, act, enter.
import type { Actor, ChartEvent } from './actor.ts';
import { $addEntries, $BY_DEFAULT, $domainOf, $ENTER, type EntrySet } from './entry-set.ts';
import { $finish } from './ending.ts';
import { $countStep, $recheck } from './mailbox.ts';
import {
  $activeUnder,
  $COMPOUND,
  $DEEP_HISTORY,
  $isBelow,
  $leavesUnder,
  type Move,
  type Picked,
  type TreeNode,
} from './tree.ts';

export interface Run {
  $actor: Actor;
  $tree: TreeNode[];
  $microstep: number;
  /** The active leaves, oldest first: the order in which XState tries their eventless transitions. */
  $leaves: TreeNode[];
}

/** What two regions have picked between them. */
export const $join = (a: Picked, b: Picked): Picked =>
  a && b ? ([] as Move[]).concat(a as Move, b as Move) : a || b;

function $pickEventless(run: Run, event: ChartEvent): Move[] {
  const moves: Move[] = [];
  for (const leaf of run.$leaves) {
    let move: Move | undefined;
    for (let node: TreeNode | undefined = leaf; node && !move; node = node.$parent) {
      move = node.$always && node.$always(event);
    }
    const isSame = (other: Move): boolean =>
      other.$source === move!.$source && other.$index === move!.$index;
    if (move && !moves.some(isSame)) moves.push(move);
  }
  return moves;
}

function $conflict(tree: TreeNode[], a: Move, b: Move): boolean {
  if (a.$domain === undefined || b.$domain === undefined) return false;
  const outer = Math.min(a.$domain, b.$domain);
  const inner = Math.max(a.$domain, b.$domain);
  if (inner >= 0 && tree[inner].$kind < $COMPOUND) return false;
  return outer < 0 || inner <= tree[outer].$last;
}

/** Of two transitions that would leave the same state, the first wins, unless the second is deeper. */
function $withoutConflicts(tree: TreeNode[], moves: Move[]): Move[] {
  return moves.reduce((kept: Move[], move) => {
    const others = kept.filter((other) => !$conflict(tree, move, other));
    const wins = kept.every(
      (other) => others.includes(other) || $isBelow(move.$source, tree[other.$source]),
    );
    return wins ? others.concat(move) : kept;
  }, []);
}

/** Adds the node and what is active below it to `leaving`, in the order of their exits. */
function $listExits(node: TreeNode, leaving: TreeNode[], withNode: boolean): void {
  const children = $activeUnder(node);
  for (let at = children.length; at--;) $listExits(children[at], leaving, true);
  if (withNode) leaving.push(node);
}

function $exitsOf(tree: TreeNode[], moves: Move[]): TreeNode[] {
  const domains: boolean[] = [];
  let leaving: TreeNode[] = [];
  for (const move of moves) if (move.$domain !== undefined) domains[move.$domain + 1] = true;
  domains.forEach((_, at) => {
    const own: TreeNode[] = [];
    $listExits(tree[at && at - 1], own, !at);
    leaving = own.concat(leaving);
  });
  return leaving;
}

/** Returns whether there was anything to record. */
function $recordHistory(leaving: TreeNode[]): boolean {
  let recorded = false;
  for (const node of leaving) {
    for (const history of node.$histories) {
      history.$record = history.$kind === $DEEP_HISTORY ? $leavesUnder(node) : $activeUnder(node);
      recorded = true;
    }
  }
  return recorded;
}

export function $take(run: Run, picked: Move[], event: ChartEvent): void {
  const { $actor: actor, $tree: tree } = run;
  if ($RESUMES && actor.$isProbe) {
    if (picked.some((move) => move.$entries || move.$targets || move.$actions)) actor.$changes++;
    return;
  }
  const microstep = ++run.$microstep;
  if ($HISTORY) for (const move of picked) if (move.$targets) move.$domain = $domainOf(tree, move);
  const moves = $CONFLICTS && picked.length > 1 ? $withoutConflicts(tree, picked) : picked;

  const leaving = $exitsOf(tree, moves);
  let hasMoved = $HISTORY && $recordHistory(leaving);
  let stillOut = leaving.length;
  let leaves = run.$leaves;
  for (const node of leaving) {
    if (node.$exit) node.$exit(event);
    node.$active = false;
    node.$leftIn = microstep;
  }
  if ($EVENTLESS) leaves = leaves.filter((leaf) => leaf.$active);

  const entries: EntrySet = [];
  for (const move of moves) {
    if (move.$actions) move.$actions(event);
    if ($HISTORY && move.$targets) $addEntries(tree, move, entries);
    else
      for (const entry of move.$entries ?? [])
        entries[entry >> 1] |= $ENTER | (entry & $BY_DEFAULT);
  }
  entries.forEach((flags, id) => {
    const node = tree[id];
    if (!(flags & $ENTER)) return;
    if (($EVENTLESS || $SNAPSHOTS) && !node.$active) {
      if (node.$leftIn === microstep) stillOut--;
      else hasMoved = true;
      if ($EVENTLESS && node.$kind < $COMPOUND) leaves.push(node);
    }
    node.$active = true;
    if (id) node.$parent!.$current = node;
    if (node.$enter) node.$enter(event, flags & $BY_DEFAULT);
  });

  if (($EVENTLESS || $SNAPSHOTS) && (hasMoved || stillOut)) {
    if ($EVENTLESS) run.$leaves = leaves;
    actor.$changes++;
  }
  if ($TREE_FINALS && actor.$status) {
    for (const node of $exitsOf(tree, [{ $source: 0, $domain: -1 }]))
      if (node.$exit) node.$exit(event);
    $finish(actor, actor.$output);
  }
}

export function $tryEventless(run: Run): void {
  const actor = run.$actor;
  $recheck(actor, (event) => {
    const moves = $pickEventless(run, event);
    const changes = actor.$changes;
    if (!moves.length) return;
    $take(run, moves, event);
    if ($LIMITS) $countStep(actor);
    // XState stops trying eventless transitions once one has changed nothing.
    if (actor.$changes !== changes) $tryEventless(run);
  });
}
