// One transition of a tree chart. What need not wait for another region runs as it is picked. Each
// later stage is a function, left in a variable until its turn in the microstep.
import { answers } from '../read/events.ts';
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
import type { Chart } from './chart.ts';
import { statement } from './placeholders.ts';
import { changesSnapshot, raisesIn, step, type Operation } from './operation.ts';
import { activeLeafCode } from './regions.ts';
import { schedule } from './schedule.ts';
import { BEFORE, dropLeaf, LEAVES, recordCode, type TreeEntryExit } from './tree-entry-exit.ts';
import type { TreeFunctions } from './tree-functions.ts';
import { doesAnything, type Phase, type Plan, type TreeOrder } from './tree-order.ts';
import { countChange } from './view.ts';

/** What a handler returns if it has picked a transition: that it is complete, or has more to come. */
const [TAKEN, WAITING] = [1, 2];

const OFFERS = '$offers';
const ACTIONS = '$acts';

const slotOf = ({ source, eventType }: Transition, phase: Phase): string =>
  phase === 'act' && !eventType ? ACTIONS : `$${phase}${numberOf(regionOf(source))}`;

const waits = ({ stages, rivals, compares }: Plan): boolean =>
  stages.length > 1 || stages[0][0] === 'chosen' || (compares && rivals.length > 0);

const stayingIn = ({ transition, exited, entries }: Move): string | undefined =>
  entries.length && !exited.length ? stayFlag(transition.source) : undefined;

const onlyIf = (test: string, operation: Operation): Operation =>
  operation.kind === 'branch'
    ? { ...operation, code: `${test} && (${operation.code})` }
    : operation;

export class TreeTaker {
  /** The lists that the written code uses, which the chart has to make. */
  readonly lists = new Set<string>();
  readonly #eventlessLeaves: Node[];
  #serial = 0;

  constructor(
    readonly chart: Chart,
    readonly functions: TreeFunctions,
    readonly entryExit: TreeEntryExit,
    readonly order: TreeOrder,
  ) {
    this.#eventlessLeaves = chart.nodes.filter(hasEventless);
  }

  /** The statements that start a transition, and return. */
  take(transition: Transition): string {
    const history = decidingHistory(transition);
    if (!history) return this.#take(moveOf(transition));
    const record = recordCode(this.chart, history);
    const cases = [...domainsByRecord(transition, history)].map(([domain, leaves]) => ({
      test: `${record} && [${leaves.flatMap((leaf) => (leaf ? numberOf(leaf) : [])).join(', ')}].includes(${record}[0])`,
      code: this.#take(moveOf(transition, domain)),
    }));
    // The first case is also the one without a record.
    const [unrecorded, ...others] = cases;
    return others.map(({ test, code }) => `if (${test}) {\n${code}}\n`).join('') + unrecorded.code;
  }

  /** The statements that complete a microstep in which any of these may have been picked. */
  rest(transitions: Transition[]): string {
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
      .map(([slot]) =>
        slot === ACTIONS
          ? `$runAll(${this.#list(ACTIONS)}, $e);\n`
          : `if (${chart.useScratch(slot)}) ${slot} = ${slot}($e);\n`,
      );
    const choice = isContested ? `$runChosen(${this.#list(OFFERS)}, $e);\n` : '';
    return choice + stages.join('') + (compares ? `${this.#comparison()};\n` : '');
  }

  #list(name: string): string {
    this.lists.add(name);
    return this.chart.useScratch(name);
  }

  #states(): string {
    const leaves = regionsFrom(this.chart.machine.root).map((region) =>
      activeLeafCode(this.chart, region),
    );
    return `[${leaves.filter((leaf) => leaf.startsWith('$')).join(', ')}].join()`;
  }

  /** XState keeps its snapshot, and with it the order of its leaves, if the states are the same. */
  #comparison(): string {
    const otherwise = this.#eventlessLeaves.length ? `else ${LEAVES} = ${BEFORE}[1];\n` : '';
    const write = (): string =>
      `if (${BEFORE}[0] !== ${this.#states()}) $a.$changes++;\n${otherwise}${BEFORE} = 0;\n`;
    return `${this.chart.useScratch(BEFORE)} && ${this.functions.refer('compare', 'compare', write)}()`;
  }

  #operations(move: Move, plan: Plan): Record<Phase, Operation[]> {
    const { chart, entryExit } = this;
    const { transition, domain, entries, exited } = move;
    const { source } = transition;
    const keepsPlace = move.moves === 'no' && !plan.compares;
    const drops = hasEventless(source) && exited.includes(source) && !keepsPlace;
    const fired = chart.firedTimer(source, transition.eventType);
    const exit = exited.length ? entryExit.exits(source, domain) : [];
    const entered = entryExit.entries(entries, drops ? undefined : source);
    const stays = stayingIn(move);
    return {
      pick: [],
      chosen: [],
      exit: exit.filter((operation) => operation.kind !== 'deferred' || operation.timer !== fired),
      act: runActions(chart, transition.actions, { node: source, hasChild: () => true }),
      enter: [
        ...(drops ? [dropLeaf(source)] : []),
        ...(stays ? entered.map((one) => onlyIf(stays, one)) : entered),
        ...entryExit.finish(entries),
        ...(plan.compares && !waits(plan) ? [step(this.#comparison())] : []),
      ],
    };
  }

  #take(move: Move): string {
    const { chart, functions } = this;
    const { transition } = move;
    const { source, eventType } = transition;
    const plan = this.order.planOf(transition);
    const phases = this.#operations(move, plan);
    const all = Object.values(phases).flat();
    raisesIn(all).forEach((type) => chart.needs.raised.add(type));

    const mayFollow =
      !eventType || [...chart.needs.raised].some((type) => !type || answers(eventType, type));
    const last = move.entries.at(-1)?.node ?? source;
    const end = last.type === 'history' ? last.parent! : last;
    const timing = {
      queued:
        mayFollow ||
        plan.rivals.some(doesAnything) ||
        plan.stages.filter((stage) => stage.some((phase) => phases[phase].length)).length > 1 ||
        this.#eventlessLeaves.some((leaf) => canCoexist(leaf, end)),
      early: mayFollow && functions.startsBusy,
    };
    const bodies = plan.stages.map((stage) =>
      schedule(
        chart,
        stage.flatMap((phase) => phases[phase]),
        [],
        timing,
      ),
    );
    const changes = functions.counts && (move.moves === 'yes' || changesSnapshot(all));
    const start = changes ? ['$a.$changes++'] : countChange(chart, transition, false);
    // `can` stops at the count, and every guard comes before that.
    const first = plan.stages.findIndex((stage) => stage.some((phase) => phase !== 'pick'));
    bodies[Math.max(first, 0)] = start.map(statement).join('') + bodies[Math.max(first, 0)];

    const refer = (label: string, body: string, distinct = false): string =>
      functions.refer(`stage ${this.#serial++}`, label, () => body, distinct);
    let code = bodies[0];
    for (const [at, [phase]] of [...plan.stages.entries()].slice(1)) {
      if (!bodies[at]) continue;
      const [slot, stage] = [slotOf(transition, phase), refer(phase, bodies[at])];
      code += slot === ACTIONS ? `${ACTIONS}.push(${stage});\n` : `${slot} = ${stage};\n`;
    }
    if (plan.stages[0][0] === 'chosen') {
      const span = (node: Node): number[] => [numberOf(node), lastOf(node)];
      const left = move.exited.length
        ? [numberOf(move.exited[0]), numberOf(move.exited.at(-1)!)]
        : [];
      const offer = [refer('chosen', code, true), ...span(source), ...left];
      code = `$offer(${OFFERS}, [${offer.join(', ')}]);\n`;
    }
    const stays = stayingIn(move);
    if (stays) code = `${chart.useScratch(stays)} = true;\n${code}`;
    if (plan.compares) {
      const leaves = this.#eventlessLeaves.length ? `, ${LEAVES}.slice()` : '';
      code = `${chart.useScratch(BEFORE)} = [${this.#states()}${leaves}];\n${code}`;
    }
    const isHeard = !eventType || regionOf(source).parent;
    return `${code}return${isHeard ? ` ${waits(plan) ? WAITING : TAKEN}` : ''};\n`;
  }
}
