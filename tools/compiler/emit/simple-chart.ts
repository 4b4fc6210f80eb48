// Writes a chart that has one active leaf at a time. Each leaf becomes a function of the event,
// or a row of a table, and every transition a straight run of statements.
import type * as t from '@babel/types';
import { matchesState } from 'xstate';
import { lineage, transitionsOf } from '../../chart/model.ts';
import { answers, isWildcard } from '../read/events.ts';
import type { Node, Transition } from '../read/model.ts';
import { numberOf } from '../read/nodes.ts';
import { js, json, keyOf, literal, movable, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { dispatch, escalation, firstEnabled, testFor, type Choice, type Test } from './dispatch.ts';
import { Functions } from './functions.ts';
import { initialStep, microstep, type Microstep } from './microstep.ts';
import { changesSnapshot, hasKind } from './operation.ts';
import { schedule, scheduleInitial } from './schedule.ts';
import { moveTo, StateTable } from './state-table.ts';
import { contextView, countChange, noteStates, tagTest, valueOf } from './view.ts';

/** In statements. */
const LONG_WAY_OUT = 5;
/** A table slows the events that come from timers and children, so it has to save this many functions. */
const WORTH_A_TABLE = 10;
/** Only these get a column: Espruino may take another key for a number, or not read it as it is. */
const SAFE_KEY = /^(?![-\d_])\p{ASCII}{1,48}$/u;

const eventlessOf = (leaf: Node): Transition[] =>
  lineage(leaf).flatMap((node) => node.always ?? []);

const isEnd = (leaf: Node): boolean => leaf.type === 'final' && !leaf.parent?.parent;

/** Initial states come first, so that the first to match a partial value is the one it leads to. */
function leavesOf(node: Node): Node[] {
  if (node.type !== 'compound') return [node];
  return [...new Set([...node.initial.target, ...Object.values(node.states)])].flatMap(leavesOf);
}

export class SimpleChart {
  readonly #functions: Functions;
  readonly #resting = new Map<Node, t.Expression>();
  /** The leaves whose eventless transitions may be taken before `start`. */
  readonly #early = new Set<Node>();
  #raisesEarly = false;
  /** The leaves by their numbers, if it is written as a table. */
  #rows?: Node[];

  constructor(readonly chart: Chart) {
    this.#functions = new Functions(chart);
  }

  write(opening: t.Statement[]): t.Statement[] {
    const { chart } = this;
    const main = this.#main();
    // A snapshot may name a state that no transition leads to.
    for (const leaf of chart.features.resumes ? leavesOf(chart.machine.root) : [])
      this.#state(leaf);
    this.#functions.writeAll();
    return this.#functions.link([...opening, ...this.#view(), ...main]);
  }

  /** Gives nothing if a table would save too little. */
  writeTable(opening: t.Statement[]): t.Statement[] | undefined {
    const { chart } = this;
    const rows = (this.#rows = leavesOf(chart.machine.root));
    const most = chart.facts.alwaysTable ? Infinity : rows.length - WORTH_A_TABLE;
    if (chart.isShared || most < 1) return undefined;
    const main = this.#main();
    const types = chart.nodes
      .flatMap((node) => [...node.transitions.keys()].map((one) => chart.typeOf(node, one)))
      .filter((type) => !isWildcard(type) && SAFE_KEY.test(type));
    const column = (testOf: Test, type?: string): t.Statement[][] =>
      rows.map((leaf) =>
        this.#inState(leaf, () => [
          ...lineage(leaf).flatMap((node) => dispatch(chart, node, this.#choiceIn(leaf), testOf)),
          ...escalation(chart, type),
        ]),
      );
    const columns = [...new Set(types)].map(
      (type) => [type, column((one) => answers(one, type) && js`true`, type)] as const,
    );
    const others = column((one) => !types.includes(one) && testFor(one));
    const table = new StateTable(chart, new Map(columns), others);
    if (table.weight > most) return undefined;
    // The cases repeat little, so bytes are not worth more calls.
    return this.#functions.link([...opening, ...table.code, ...this.#view(), ...main], true);
  }

  #main(): t.Statement[] {
    const step = initialStep(this.chart);
    this.#findEarlyWork(step);
    const isAtRest = !this.#raisesEarly && !eventlessOf(step.leaf).length;
    return scheduleInitial(this.chart, step.operations, this.#ending(step, true), isAtRest);
  }

  #findEarlyWork(initial: Microstep): void {
    const steps = [initial];
    for (const { operations, leaf, finish } of steps) {
      if (hasKind(operations, 'raise', 'dynamic')) this.#raisesEarly = true;
      if (finish || this.#early.has(leaf)) continue;
      this.#early.add(leaf);
      steps.push(...eventlessOf(leaf).map((transition) => microstep(this.chart, leaf, transition)));
    }
  }

  /** True for a leaf that the chart always leaves at once, such as a choice. */
  #isPassing(leaf: Node): boolean {
    for (const transition of eventlessOf(leaf)) {
      if (microstep(this.chart, leaf, transition).leaf === leaf) return false;
      if (!transition.guard) return true;
    }
    return false;
  }

  /** With `atOnce`, eventless transitions are tried by a call, which is quicker than the actor's loop. */
  #ending(step: Microstep, hasMoved: boolean, mayRecheck = true, atOnce = false): t.Expression[] {
    const { leaf, finish } = step;
    const ending: t.Expression[] = [];
    const { snapshots, restarts } = this.chart.features;
    // An actor that is started again after a stop takes no eventless transitions.
    const needsState = finish ? snapshots : restarts || !this.#isPassing(leaf);
    if (hasMoved && needsState)
      ending.push(
        this.#rows ? moveTo(this.#rows.indexOf(leaf)) : js`$a.$state = ${this.#state(leaf)}`,
      );
    if (finish) ending.push(finish);
    else if (mayRecheck && eventlessOf(leaf).length) {
      const call = js`${this.#eventless(leaf)}($e)`;
      ending.push(atOnce ? (restarts ? js`$a.$status || ${call}` : call) : this.#recheck(leaf));
    }
    return ending;
  }

  #recheck(leaf: Node): t.Expression {
    return js`$recheck($a, ${this.#eventless(leaf)})`;
  }

  #eventless(leaf: Node): t.Expression {
    const write = (): t.Statement[] =>
      firstEnabled(this.chart, eventlessOf(leaf), this.#choiceIn(leaf));
    return this.#functions.refer(`always ${leaf.id}`, `${leaf.key}_always`, write);
  }

  /** What `leaf` does with an event, given the code that picks its transitions. */
  #inState(leaf: Node, handlers: () => t.Statement[]): t.Statement[] {
    if (isEnd(leaf)) return this.chart.features.uses.has('can') ? handlers() : [];
    const recheck = eventlessOf(leaf).length ? [movable(this.#recheck(leaf))] : [];
    return [...recheck, ...handlers()];
  }

  #state(leaf: Node): t.Expression {
    const { snapshots } = this.chart.features;
    const write = (): t.Statement[] => this.#inState(leaf, () => this.#handlers(leaf, leaf));
    const reference = this.#functions.refer(`in ${numberOf(leaf)}`, leaf.key, write, snapshots);
    this.#resting.set(leaf, reference);
    return reference;
  }

  /** The transitions of `node`, as taken from `leaf`, and then those that it inherits. */
  #handlers(leaf: Node, node: Node): t.Statement[] {
    const own = dispatch(this.chart, node, this.#choiceIn(leaf));
    const { parent } = node;
    if (parent && lineage(parent).some(({ transitions }) => transitions.size)) {
      const write = (): t.Statement[] => this.#handlers(leaf, parent);
      const above = this.#functions.refer(`${parent.id} from ${leaf.id}`, parent.key, write);
      return statements`${own}; ${above}($e);`;
    }
    return [...own, ...escalation(this.chart)];
  }

  #choiceIn(leaf: Node): Choice {
    return {
      isIn: (value) =>
        literal(
          typeof value === 'string' && value.startsWith('#')
            ? lineage(leaf).includes(this.chart.machine.getStateNodeById(value))
            : matchesState(value, valueOf(leaf)),
        ),
      take: (transition) =>
        statements`${this.#outOfTheWay(transition, this.#take(leaf, transition))}; return;`,
    };
  }

  /**
   * Espruino reads all of a function at each call. A way out of a state is taken once a visit, so a
   * long one gets a function of its own, and does not slow the transitions that stay and repeat.
   */
  #outOfTheWay({ source, target }: Transition, code: t.Statement[]): t.Statement[] {
    const stays = transitionsOf(source).some((other) => !other.target && other.actions.length > 1);
    if (this.#rows || !target || !stays || code.length < LONG_WAY_OUT) return code;
    return statements`${this.#functions.refer(keyOf(code), `leave_${source.key}`, () => code)}($e);`;
  }

  #take(leaf: Node, transition: Transition): t.Statement[] {
    const { chart } = this;
    const { eventType } = transition;
    // Only `can` asks a machine that is done.
    if (isEnd(leaf)) return countChange(chart, transition, false).map(movable);
    const step = microstep(chart, leaf, transition);
    const hasMoved = step.leaf !== leaf;
    const isEventless = eventType === '';

    // XState stops trying eventless transitions once one has changed nothing.
    const hasChanged = hasMoved || changesSnapshot(step.operations);
    const start = countChange(chart, transition, hasChanged);
    if (chart.isAskedState && hasKind(step.operations, 'dynamic'))
      start.push(noteStates(valueOf(leaf), lineage(leaf)));
    const atOnce = !eventlessOf(leaf).length && !chart.limit;
    const ending = this.#ending(step, hasMoved, isEventless ? hasChanged : hasMoved, atOnce);
    if (isEventless && !hasChanged && hasKind(step.operations, 'dynamic')) {
      start.push(js`${chart.useScratch('$n')} = $a.$changes`);
      ending.push(js`$a.$changes !== $n && ${this.#recheck(leaf)}`);
    }
    const rechecks = eventlessOf(step.leaf).length > 0;
    if (!isEventless && eventlessOf(leaf).length && !rechecks)
      ending.push(js`$recheck($a, $ignore)`);
    if (isEventless && chart.limit) ending.push(js`$countStep($a)`);

    const operations = chart.withoutFiredTimer(step.operations, transition);
    const timing = {
      queued: chart.mayFollow(eventType) || rechecks || !!step.finish,
      early: this.#raisesEarly ? chart.mayFollow(eventType) : isEventless && this.#early.has(leaf),
    };
    return [...start.map(movable), ...schedule(chart, operations, timing, ending)];
  }

  #view(): t.Statement[] {
    const { chart } = this;
    const { snapshots, resumes } = chart.features;
    if (!snapshots) return [];
    const resting = leavesOf(chart.machine.root).filter((leaf) => this.#resting.has(leaf));
    const states = resting.map((leaf) => this.#resting.get(leaf)!);
    const now = js`[${contextView(chart)}, [${states}], ${json((this.#rows ?? resting).map(valueOf))}]`;
    const lists = chart.isShared
      ? this.#functions.refer('leaves', 'leaves', () => statements`return ${now};`)
      : js`() => ${now}`;
    const resume = resumes ? statements`if ($s) return $resumeLeaf($a, $s);` : [];
    return statements`${tagTest(chart)}; $a.$leaves = ${lists}; $a.$view = $viewLeaves; ${resume};`;
  }
}
