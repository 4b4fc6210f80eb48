// Writes a chart with parallel or history states. Each state becomes a function of the event, as in
// a simple chart, and a parallel state's asks its regions in turn.
import type * as t from '@babel/types';
import { lineage, statesOf, substatesOf } from '../../chart/model.ts';
import type { Node, Transition } from '../read/model.ts';
import { hasRegions, isBelow, numberOf, regionOf } from '../read/nodes.ts';
import { pathUp, regionLeaves } from '../read/regions.ts';
import { initialEntries } from '../read/routes.ts';
import { hasEventless } from '../read/tree-moves.ts';
import { js, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { dispatch, escalation, firstEnabled, type Choice } from './dispatch.ts';
import { hasKind, step, type Operation } from './operation.ts';
import { isInCode, activeLeafCode } from './regions.ts';
import { scheduleInitial } from './schedule.ts';
import { historiesIn, LEAVES, RECORDS, TreeEntryExit } from './tree-entry-exit.ts';
import { TreeFunctions } from './tree-functions.ts';
import { TreeOrder } from './tree-order.ts';
import { ACTIONS, OFFERS, TreeTaker } from './tree-take.ts';
import { noteCode, resumeCode, treeView } from './tree-view.ts';

const answeredIn = (node: Node): Transition[] =>
  statesOf(node).flatMap(({ transitions }) => [...transitions.values()].flat());

export class TreeChart {
  readonly #functions: TreeFunctions;
  readonly #entryExit: TreeEntryExit;
  readonly #order: TreeOrder;
  readonly #taker: TreeTaker;
  /** There is work before or after every event. Without any, `send` calls a state's own function. */
  readonly #isWrapped: boolean;
  readonly #choice: Choice = {
    isIn: (value) => isInCode(this.chart, value),
    take: (transition) => this.#taker.take(transition),
  };

  constructor(readonly chart: Chart) {
    this.#isWrapped = chart.eventlessLeaves.length > 0 || chart.isAskedState;
    this.#functions = new TreeFunctions(chart);
    this.#entryExit = new TreeEntryExit(chart, this.#functions, (leaf) => this.#listenIn(leaf));
    this.#order = new TreeOrder(chart);
    this.#taker = new TreeTaker(chart, this.#functions, this.#entryExit, this.#order);
  }

  write(opening: t.Statement[]): t.Statement[] {
    const { chart } = this;
    const { root } = chart.machine;
    const entries = initialEntries(root);
    const operations = [...this.#entryExit.entries(entries), ...this.#entryExit.finish(entries)];
    const rechecks = entries.some(({ node }) => hasEventless(node));
    const isBusy = rechecks || hasKind(operations, 'raise', 'dynamic', 'branch');
    this.#functions.startsBusy = isBusy;
    const ending = rechecks ? [js`$recheck($a, ${this.#eventless()})`] : [];
    const main = scheduleInitial(chart, operations, ending, !isBusy);

    const isFixed = this.#isWrapped || regionLeaves(root).length === 1;
    const listen = (): t.Statement[] =>
      statements`$a.$state = ${this.#isWrapped ? this.#wrapper() : this.#handlerIn(root)};`;
    const resumed = (): t.Statement[] =>
      resumeCode(chart, chart.eventlessLeaves.length ? this.#eventlessTable() : undefined);
    const resume = chart.features.resumes
      ? statements`if ($s) { ${resumed()}; ${isFixed ? [] : listen()}; return; }`
      : [];
    const setUp = isFixed ? listen() : [];
    const tables = this.#functions.tables();
    const lists = [ACTIONS, OFFERS].filter(({ name }) => chart.scratch.has(name));
    if (chart.eventlessLeaves.length) lists.push(LEAVES);
    if (historiesIn(chart).length) lists.push(RECORDS);
    const empty = lists.flatMap(({ name }) => statements`${chart.useScratch(name)} = [];`);
    return this.#functions.link(
      [opening, tables, empty, setUp, treeView(chart), resume, main].flat(),
    );
  }

  #listenIn(leaf: Node): Operation[] {
    if (this.#isWrapped || regionOf(leaf).parent) return [];
    return [step(js`$a.$state = ${this.#handler(leaf)}`)];
  }

  /** The function for whichever leaf of the region is active. */
  #handlerIn(region: Node): t.Expression {
    const leaves = regionLeaves(region);
    if (leaves.length === 1) return this.#handler(leaves[0]);
    const items = leaves.map((leaf): [Node, t.Expression] => [leaf, this.#handler(leaf)]);
    return js`${this.#functions.table('on', items)}[${activeLeafCode(this.chart, region)}]`;
  }

  /** Picks among the transitions below `node`, then its own, then those above it in its region. */
  #handler(node: Node): t.Expression {
    const { chart } = this;
    return this.#functions.refer(`in ${numberOf(node)}`, node.key, () => {
      const region = regionOf(node);
      const own = [...this.#askRegions(node), ...dispatch(chart, node, this.#choice)];
      const above = pathUp(node, region.parent).find((one) => one !== node && one.transitions.size);
      if (!above) return [...own, ...(region.parent ? [] : escalation(chart))];
      const call = js`${this.#handler(above)}($e)`;
      return region.parent ? statements`${own}; return ${call};` : statements`${own}; ${call};`;
    });
  }

  #askRegions(node: Node): t.Statement[] {
    const regions = hasRegions(node)
      ? substatesOf(node).filter((one) => answeredIn(one).length)
      : [];
    if (!regions.length) return [];
    const isShared = (region: Node): boolean =>
      answeredIn(region).some((transition) =>
        this.#order
          .planOf(transition)
          .rivals.some(
            ({ transition: { source } }) =>
              numberOf(source) > numberOf(region) && isBelow(source, node),
          ),
      );
    const asks = regions.map((region) => js`${this.#handlerIn(region)}($e)`);
    const picked = asks.reduceRight((rest, ask, at) =>
      isShared(regions[at]) ? js`${ask} | ${rest}` : js`${ask} || ${rest}`,
    );
    if (regionOf(node).parent)
      return statements`const $picked = ${picked}; if ($picked) return $picked;`;
    const rest = this.#taker.rest(answeredIn(node));
    const isLast = !this.chart.hearsErrors && lineage(node).every((one) => !one.transitions.size);
    if (!rest.length) return isLast ? statements`${picked};` : statements`if (${picked}) return;`;
    if (isLast) return statements`if (${picked} > 1) { ${rest}; }`;
    return statements`const $picked = ${picked}; if ($picked > 1) { ${rest}; } if ($picked) return;`;
  }

  #note(): t.Statement[] {
    if (!this.chart.isAskedState) return [];
    return statements`${this.#functions.refer('note', 'note', () => noteCode(this.chart))}();`;
  }

  #wrapper(): t.Expression {
    const { chart } = this;
    return this.#functions.refer('wrapper', 'handle', () => {
      const handle = statements`${this.#note()}; ${this.#handlerIn(chart.machine.root)}($e);`;
      if (!chart.eventlessLeaves.length) return handle;
      // Only the runtime's loop counts microsteps.
      if (chart.limit) return statements`${handle}; $recheck($a, ${this.#eventless()});`;
      return statements`${handle}; if (${LEAVES}.length && !$a.$status) ${this.#eventless()}($e);`;
    });
  }

  #eventlessTable(): t.Expression {
    const { chart } = this;
    const from = (node: Node): t.Expression => {
      const [own, above] = lineage(node).filter(({ always }) => always?.length) as [Node, Node?];
      return this.#functions.refer(`always ${numberOf(own)}`, `${own.key}_always`, () => {
        const code = firstEnabled(chart, own.always!, this.#choice);
        return above && own.always!.every(({ guard }) => guard)
          ? statements`${code}; return ${from(above)}($e);`
          : code;
      });
    };
    return this.#functions.table(
      'always',
      chart.eventlessLeaves.map((leaf) => [leaf, from(leaf)]),
    );
  }

  /** One microstep of eventless transitions. XState stops trying them once one has changed nothing. */
  #eventless(): t.Expression {
    const { chart } = this;
    return this.#functions.refer(
      'eventless',
      'eventless',
      () =>
        statements`
        ${this.#note()};
        let $picked = 0, $changes = $a.$changes;
        for (const $leaf of ${LEAVES}.slice()) $picked |= ${this.#eventlessTable()}[$leaf]($e);
        if ($picked) {
          ${this.#taker.rest(chart.nodes.flatMap(({ always }) => always ?? []))};
          ${chart.limit ? statements`$countStep($a);` : []};
          if ($a.$changes !== $changes) $recheck($a, ${this.#eventless()});
        }`,
    );
  }
}
