// The exits and entries of a tree chart's transitions. Where they depend on what is active or
// recorded, a table has a function for each leaf of one region, so no two regions multiply.
import type * as t from '@babel/types';
import { statesOf, substatesOf } from '../../chart/model.ts';
import type { Node } from '../read/model.ts';
import { hasRegions, historiesOf, numberOf, regionOf } from '../read/nodes.ts';
import { pathUp, regionsFrom, regionLeaves } from '../read/regions.ts';
import { restoring, type Entry } from '../read/routes.ts';
import { hasEventless, stayFlag } from '../read/tree-moves.ts';
import { runActions } from './actions.ts';
import { allOf, id, js } from '../build.ts';
import type { Chart } from './chart.ts';
import { enterState, exitState, lastExit } from './entry-exit.ts';
import { machineOutput, raiseDone } from './finals.ts';
import { step, type Operation } from './operation.ts';
import { activeLeafCode } from './regions.ts';
import { canComplete, completionTests, doneFlag, isAlwaysComplete } from './tree-finals.ts';
import type { TreeFunctions } from './tree-functions.ts';

/** The active states that have eventless transitions, oldest first: the order in which XState tries them. */
export const LEAVES = id('$leaves');
/** What the chart looked like before a microstep that may not change it. */
export const BEFORE = id('$was');
/** For each history state that has a record, the leaves of the regions from its parent down. */
export const RECORDS = id('$records');

export const dropLeaf = (leaf: Node): Operation =>
  step(js`${LEAVES}.splice(${LEAVES}.indexOf(${numberOf(leaf)}), 1)`);

export const historiesIn = ({ nodes }: Chart): Node[] =>
  nodes.filter(({ type }) => type === 'history');

export const recordCode = (chart: Chart, history: Node): t.Expression =>
  js`${RECORDS}[${historiesIn(chart).indexOf(history)}]`;

export const recordedRegions = (history: Node): Node[] =>
  regionsFrom(history.parent!).slice(0, history.history === 'deep' ? undefined : 1);

export class TreeEntryExit {
  constructor(
    readonly chart: Chart,
    readonly functions: TreeFunctions,
    /** The statements that make the chart hear events in a leaf of its outermost region. */
    readonly listenIn: (leaf: Node) => Operation[],
  ) {}

  /** Leaves what is active below `domain`, given that `source` is. Its own leaf is not dropped. */
  exits(source: Node, domain: Node | undefined): Operation[] {
    return domain ? this.#exitsBelow(domain, source) : this.#leave(this.chart.machine.root, source);
  }

  #leave(node: Node, source?: Node): Operation[] {
    return [
      ...this.#record(node),
      ...this.#exitsBelow(node, source),
      ...this.#exit(node, node !== source),
    ];
  }

  #exitsBelow(node: Node, source?: Node): Operation[] {
    const children = substatesOf(node).reverse();
    const known = children.filter(
      (one) => hasRegions(node) || (source && pathUp(source).includes(one)),
    );
    if (known.length || !children.length) return known.flatMap((one) => this.#leave(one, source));
    return this.functions.select(
      `leave${numberOf(node)}`,
      activeLeafCode(this.chart, node),
      regionLeaves(node),
      (leaf) => {
        const above = pathUp(leaf, node).slice(1);
        return [
          ...above.flatMap((one) => this.#record(one)),
          ...this.#leave(leaf),
          ...above.flatMap((one) => this.#exit(one, true)),
        ];
      },
    );
  }

  #record(node: Node): Operation[] {
    const { chart } = this;
    return historiesOf(node).flatMap((history): Operation[] => {
      const leaves = recordedRegions(history).map((region) => activeLeafCode(chart, region));
      return [
        { kind: 'assign', code: js`${recordCode(chart, history)} = [${leaves}]` },
        step(js`${chart.useScratch(BEFORE.name)} = 0`),
      ];
    });
  }

  #exit(node: Node, drops: boolean): Operation[] {
    const flags = [doneFlag(this.chart, node)?.name, stayFlag(node)];
    return [
      ...exitState(this.chart, node),
      ...flags.flatMap((flag) => (flag ? step(js`${this.chart.useScratch(flag)} = false`) : [])),
      ...(drops && hasEventless(node) ? [dropLeaf(node)] : []),
    ];
  }

  /** `listed` is a leaf that keeps its place. Set `mayBeListed` if any could be there already. */
  entries(entries: Entry[], listed?: Node, mayBeListed = false): Operation[] {
    const { chart } = this;
    const nodes = entries.map(({ node }) => node);
    const leaves = nodes.filter(
      (node) => node.type !== 'history' && regionLeaves(node)[0] === node,
    );
    const arrive = (leaf: Node): Operation[] =>
      regionLeaves(regionOf(leaf)).length > 1
        ? [step(js`${activeLeafCode(chart, leaf)} = ${numberOf(leaf)}`), ...this.listenIn(leaf)]
        : [];
    const list = (node: Node): Operation[] => {
      if (!hasEventless(node) || node === listed) return [];
      const add = js`${LEAVES}.push(${numberOf(node)})`;
      return [step(mayBeListed ? js`${LEAVES}.includes(${numberOf(node)}) || ${add}` : add)];
    };
    return [
      ...entries.flatMap((entry) => [...list(entry.node), ...this.#enter(entry)]),
      ...leaves.flatMap(arrive),
    ];
  }

  #enter(entry: Entry): Operation[] {
    const { chart } = this;
    const { node } = entry;
    if (node.type === 'history') return this.#restore(entry);
    const operations = enterState(chart, entry);
    if (node.type !== 'final') return operations;
    const { parent } = node;
    if (parent?.type === 'parallel') return [...operations, ...this.#completion(node, node)];
    const flag = doneFlag(chart, node);
    if (flag) operations.push(step(js`${flag} = true`));
    if (parent?.parent) operations.push(raiseDone(chart, parent, node));
    return [...operations, ...this.#completion(parent ?? node, node)];
  }

  /** What follows above `done`. The machine's output hears of `completed`. */
  #completion(done: Node, completed: Node): Operation[] {
    const { chart } = this;
    const above = done.parent;
    if (!above)
      return [
        step(js`$a.$status = 'done'`),
        step(js`$a.$output = ${machineOutput(chart, completed)}`),
      ];
    if (above.type !== 'parallel' || !canComplete(above)) return [];
    // XState counts such a region before it is entered, so an earlier one has seen to this.
    if (isAlwaysComplete(done) && done !== substatesOf(above)[0]) return [];
    const then = this.functions.call(`complete ${numberOf(above)}`, () => [
      ...(above.parent ? [raiseDone(chart, above)] : []),
      ...this.#completion(above, above),
    ]);
    return [{ kind: 'branch', code: allOf([...completionTests(chart, above), then]) }];
  }

  /** Ends a transition that may have completed the machine: every active state's exit actions run. */
  finish(entries: Entry[]): Operation[] {
    const { chart } = this;
    const mayEnd = (node: Node): boolean =>
      node.type === 'history' ? statesOf(node.parent!).some(ends) : ends(node);
    const ends = (node: Node): boolean =>
      node.type === 'final' && pathUp(node).every(({ type }, at) => at < 2 || type === 'parallel');
    if (!canComplete(chart.machine.root) || !entries.some(({ node }) => mayEnd(node))) return [];
    const exit = (node: Node): Operation[] => lastExit(chart, node);
    const leave = (node: Node): Operation[] => {
      const finals = substatesOf(node).filter(({ type }) => type === 'final');
      const below =
        node.type === 'compound'
          ? this.functions.select(`end${numberOf(node)}`, activeLeafCode(chart, node), finals, exit)
          : substatesOf(node).reverse().flatMap(leave);
      return [...below, ...exit(node)];
    };
    const end = this.functions.call('finish', () => [
      ...leave(chart.machine.root),
      step(js`$finish($a, $a.$output)`),
    ]);
    return [{ kind: 'branch', code: js`$a.$status && ${end}` }];
  }

  #restore({ node: history, byDefault, unrecorded }: Entry): Operation[] {
    const { chart, functions } = this;
    const parent = history.parent!;
    const record = recordCode(chart, history);
    const enter = (entries: Entry[]): Operation[] => this.entries(entries, undefined, true);
    const select = (top: Node, operationsOf: (leaf: Node) => Operation[]): Operation[] => {
      const leaf = js`${record}[${recordedRegions(history).indexOf(regionOf(top))}]`;
      const name = `restore${numberOf(history)}_${numberOf(top)}`;
      return functions.select(name, leaf, regionLeaves(top), operationsOf);
    };
    const deep = (top: Node, limit: Node): Operation[] =>
      select(top, (leaf) => [
        ...enter(
          pathUp(leaf, limit)
            .reverse()
            .map((node) => ({ node, byDefault: false })),
        ),
        ...substatesOf(leaf).flatMap((region) => deep(region, leaf)),
      ]);
    const shallow = (leaf: Node): Operation[] =>
      enter(
        restoring(leaf === parent ? substatesOf(parent) : pathUp(leaf, parent).slice(-1), parent),
      );

    const recorded = functions.call(`restore ${numberOf(history)}`, () =>
      history.history === 'deep' ? deep(parent, parent) : select(parent, shallow),
    );
    const key = `${numberOf(history)} ${byDefault} ${unrecorded!.map((it) => numberOf(it.node)).join()}`;
    const first = functions.call(`start ${key}`, () => [
      ...runActions(chart, byDefault ? parent.initial.actions : [], { node: parent }),
      ...enter(unrecorded!),
    ]);
    return [{ kind: 'branch', code: js`${record} ? ${recorded} : ${first}` }];
  }
}
