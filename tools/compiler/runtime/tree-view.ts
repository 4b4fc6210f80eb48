// A chart with parallel or history states, to and from a snapshot.
import type { Snapshot, StateValue } from './actor.ts';
import { $snapshot } from './snapshot.ts';
import type { Run } from './tree-step.ts';
import { $activeUnder, $COMPOUND, type TreeNode } from './tree.ts';

/** A function, so that it stays in flash: the context, the states' keys, and the ids that history needs. */
type Names = () => [object, string[], string[]];

function $valueOf(node: TreeNode, keys: string[]): StateValue {
  const value: StateValue = {};
  if (node.$kind === $COMPOUND && node.$current!.$kind < $COMPOUND) return keys[node.$current!.$id];
  for (const child of $activeUnder(node)) value[keys[child.$id]] = $valueOf(child, keys);
  return value;
}

/** `ids` has, for each state, the names that `stateIn` may give it. */
export function $noteStates(run: Run, keys: string[], ids: string[][]): void {
  const active = ids.reduce((all, own, id) => (run.$tree[id].$active ? all.concat(own) : all));
  run.$actor.$before = [$valueOf(run.$tree[0], keys), active];
}

function $historyOf(tree: TreeNode[], ids: string[]): Snapshot['historyValue'] {
  const records: Snapshot['historyValue'] = {};
  for (const node of tree) {
    if (node.$record) records[ids[node.$id]] = node.$record.map((one) => ({ id: ids[one.$id] }));
  }
  return records;
}

/** What `value` leaves open is entered by default. */
function $activate(run: Run, node: TreeNode, value: StateValue, keys: string[]): void {
  const named = typeof value === 'string' ? [value] : Object.keys(value);
  const isNamed = (child: TreeNode): boolean => named.includes(keys[child.$id]);
  if (node.$nodes.filter(isNamed).length < named.length) throw Error('No such state');
  node.$active = true;
  if (node.$kind === $COMPOUND)
    node.$current = node.$nodes.find(isNamed) || run.$tree[node.$initial!];
  const children = $activeUnder(node);
  if ($EVENTLESS)
    for (const child of children) if (child.$kind < $COMPOUND) run.$leaves.push(child);
  for (const child of children) {
    const isGiven = typeof value !== 'string' && isNamed(child);
    $activate(run, child, isGiven ? value[keys[child.$id]] : {}, keys);
  }
}

/** Gives snapshots to the chart, and puts it in the state of `saved`. */
export function $showTree(run: Run, names: Names, saved?: Snapshot): void {
  const { $actor: actor, $tree: tree } = run;
  actor.$view = () => {
    const now = names();
    return $snapshot(
      actor,
      now[0],
      $valueOf(tree[0], now[1]),
      $HISTORY ? $historyOf(tree, now[2]) : undefined,
    );
  };
  if ($RESUMES && saved) {
    const now = names();
    $activate(run, tree[0], saved.value!, now[1]);
    if ($HISTORY) {
      const nodeOf = (id: string): TreeNode => tree[now[2].indexOf(id)];
      for (const id in saved.historyValue) {
        const record = saved.historyValue[id].map((one) => nodeOf(one.id)).filter((one) => one);
        if (nodeOf(id) && record.length) nodeOf(id).$record = record;
      }
    }
  }
}
