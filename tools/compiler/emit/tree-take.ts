// One transition of a tree chart. What need not wait for another region runs as it is picked. Each
// later stage is a function, left in a variable until its turn in the microstep.
import * as t from '@babel/types';
import type { Node, Transition } from '../read/model.ts';
import { numberOf, regionOf } from '../read/nodes.ts';
import { canCoexist, lastOf, regionsFrom } from '../read/regions.ts';
import {
  decidingHistory,
  domainsByRecord,
  hasEventless,
  moveOf,
  stayFlag,
  type Move,
} from '../read/tree-moves.ts';
import { runActions } from './actions.ts';
import { id, js, literal, movable, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { changesSnapshot, step, type Operation } from './operation.ts';
import { activeLeafCode } from './regions.ts';
import { schedule } from './schedule.ts';
import { BEFORE, dropLeaf, LEAVES, recordCode, type TreeEntryExit } from './tree-entry-exit.ts';
import type { TreeFunctions } from './tree-functions.ts';
import { doesAnything, type Phase, type Plan, type TreeOrder } from './tree-order.ts';
import { countChange } from './view.ts';

/** What a handler returns if it has picked a transition: that it is complete, or has more to come. */
const [TAKEN, WAITING] = [1, 2];

export const OFFERS = id('$offers');
export const ACTIONS = id('$acts');

const slotOf = ({ source, eventType }: Transition, phase: Phase): string =>
  phase === 'act' && !eventType ? ACTIONS.name : `$${phase}${numberOf(regionOf(source))}`;

const waits = ({ stages, rivals, compares }: Plan): boolean =>
  stages.length > 1 || stages[0][0] === 'chosen' || (compares && rivals.length > 0);

const stayingIn = ({ transition, exited, entries }: Move): string | undefined =>
  entries.length && !exited.length ? stayFlag(transition.source) : undefined;

const onlyIf = (flag: string, operation: Operation): Operation =>
  operation.kind === 'branch'
    ? { ...operation, code: js`${id(flag)} && ${operation.code}` }
    : operation;

export class TreeTaker {
  #serial = 0;

  constructor(
    readonly chart: Chart,
    readonly functions: TreeFunctions,
    readonly entryExit: TreeEntryExit,
    readonly order: TreeOrder,
  ) {}

  /** The statements that start a transition, and return. */
  take(transition: Transition): t.Statement[] {
    const history = decidingHistory(transition);
    if (!history) return this.#take(moveOf(transition));
    const record = recordCode(this.chart, history);
    const cases = [...domainsByRecord(transition, history)].map(([domain, leaves]) => ({
      test: js`${record} && [${leaves.flatMap((leaf) => (leaf ? numberOf(leaf) : []))}].includes(${record}[0])`,
      code: this.#take(moveOf(transition, domain)),
    }));
    // The first case is also the one without a record.
    const [unrecorded, ...others] = cases;
    const recorded = others.flatMap(({ test, code }) => statements`if (${test}) { ${code}; }`);
    return [...recorded, ...unrecorded.code];
  }

  /** The statements that complete a microstep in which any of these may have been picked. */
  rest(transitions: Transition[]): t.Statement[] {
    const { chart, order } = this;
    const slots = new Map<string, number>();
    let [isContested, compares] = [false, false];
    for (const transition of transitions) {
      const plan = order.planOf(transition);
      isContested ||= plan.stages[0][0] === 'chosen';
      compares ||= plan.compares && waits(plan);
      for (const [phase] of plan.stages.slice(1)) {
        const place = { ...transition, source: regionOf(transition.source) };
        slots.set(slotOf(transition, phase), order.rankOf(place, phase));
      }
    }
    const stages = [...slots]
      .sort(([, a], [, b]) => a - b)
      .flatMap(([slot]) =>
        slot === ACTIONS.name
          ? statements`$runAll(${chart.useScratch(ACTIONS.name)}, $e);`
          : statements`if (${chart.useScratch(slot)}) ${id(slot)} = ${id(slot)}($e);`,
      );
    const choice = isContested ? statements`$runChosen(${chart.useScratch(OFFERS.name)}, $e);` : [];
    return [...choice, ...stages, ...(compares ? statements`${this.#comparison()};` : [])];
  }

  #states(): t.Expression {
    const leaves = regionsFrom(this.chart.machine.root).map((region) =>
      activeLeafCode(this.chart, region),
    );
    return js`[${leaves.filter((leaf) => t.isIdentifier(leaf))}].join()`;
  }

  /** XState keeps its snapshot, and with it the order of its leaves, if the states are the same. */
  #comparison(): t.Expression {
    const write = (): t.Statement[] => {
      const differs = js`${BEFORE}[0] !== ${this.#states()}`;
      return this.chart.eventlessLeaves.length
        ? statements`if (${differs}) $a.$changes++; else ${LEAVES} = ${BEFORE}[1]; ${BEFORE} = 0;`
        : statements`if (${differs}) $a.$changes++; ${BEFORE} = 0;`;
    };
    return js`${this.chart.useScratch(BEFORE.name)} && ${this.functions.refer('compare', 'compare', write)}()`;
  }

  #operations(move: Move, plan: Plan): Record<Phase, Operation[]> {
    const { chart, entryExit } = this;
    const { transition, domain, entries, exited } = move;
    const { source } = transition;
    const keepsPlace = move.moves === 'no' && !plan.compares;
    const drops = hasEventless(source) && exited.includes(source) && !keepsPlace;
    const exit = exited.length ? entryExit.exits(source, domain) : [];
    const entered = entryExit.entries(entries, drops ? undefined : source);
    const stays = stayingIn(move);
    return {
      pick: [],
      chosen: [],
      exit: chart.withoutFiredTimer(exit, transition),
      act: runActions(chart, transition.actions, { node: source }),
      enter: [
        ...(drops ? [dropLeaf(source)] : []),
        ...(stays ? entered.map((one) => onlyIf(stays, one)) : entered),
        ...entryExit.finish(entries),
        ...(plan.compares && !waits(plan) ? [step(this.#comparison())] : []),
      ],
    };
  }

  #take(move: Move): t.Statement[] {
    const { chart, functions } = this;
    const { transition } = move;
    const { source, eventType } = transition;
    const plan = this.order.planOf(transition);
    const phases = this.#operations(move, plan);
    const all = Object.values(phases).flat();
    const mayFollow = chart.mayFollow(eventType);
    const last = move.entries.at(-1)?.node ?? source;
    const end = last.type === 'history' ? last.parent! : last;
    const stages = plan.stages.map((stage) => stage.flatMap((phase) => phases[phase]));
    const timing = {
      queued:
        mayFollow ||
        plan.rivals.some(doesAnything) ||
        stages.filter(({ length }) => length).length > 1 ||
        this.chart.eventlessLeaves.some((leaf) => canCoexist(leaf, end)),
      early: mayFollow && functions.startsBusy,
    };
    const bodies = stages.map((operations) => schedule(chart, operations, timing));
    const changes = chart.counts && (move.moves === 'yes' || changesSnapshot(all));
    const start = changes ? [js`$a.$changes++`] : countChange(chart, transition, false);
    // `can` stops at the count, and every guard comes before that.
    const first = plan.stages.findIndex((stage) => stage.some((phase) => phase !== 'pick'));
    bodies[Math.max(first, 0)].unshift(...start.map(movable));

    const refer = (label: string, body: t.Statement[], distinct = false): t.Expression =>
      functions.refer(`stage ${this.#serial++}`, label, () => body, distinct);
    let code = bodies[0];
    for (const [at, [phase]] of [...plan.stages.entries()].slice(1)) {
      if (!bodies[at].length) continue;
      const [slot, stage] = [slotOf(transition, phase), refer(phase, bodies[at])];
      const wait =
        slot === ACTIONS.name ? js`${ACTIONS}.push(${stage})` : js`${id(slot)} = ${stage}`;
      code = statements`${code}; ${wait};`;
    }
    if (plan.stages[0][0] === 'chosen') {
      const span = (node: Node): number[] => [numberOf(node), lastOf(node)];
      const left = move.exited.length
        ? [numberOf(move.exited[0]), numberOf(move.exited.at(-1)!)]
        : [];
      const offer = [refer('chosen', code, true), ...span(source), ...left];
      code = statements`$offer(${OFFERS}, [${offer}]);`;
    }
    const stays = stayingIn(move);
    if (stays) code = statements`${chart.useScratch(stays)} = true; ${code};`;
    if (plan.compares) {
      const leaves = this.chart.eventlessLeaves.length ? [js`${LEAVES}.slice()`] : [];
      code = statements`${chart.useScratch(BEFORE.name)} = [${this.#states()}, ${leaves}]; ${code};`;
    }
    const isHeard = !eventType || regionOf(source).parent;
    return [...code, t.returnStatement(isHeard ? literal(waits(plan) ? WAITING : TAKEN) : null)];
  }
}
