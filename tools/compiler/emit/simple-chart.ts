// Writes a chart that has one active leaf at a time. Each leaf becomes a function of the event,
// and every transition a straight run of statements.
import { matchesState, pathToStateValue, type StateValue } from 'xstate';
import type { Operation } from './actions.ts';
import { lineage, type Chart, type Node, type Transition } from './chart.ts';
import { answers, dispatch, firstEnabled, type Choice } from './dispatch.ts';
import { Functions } from './functions.ts';
import { initialStep, microstep, type Microstep } from './microstep.ts';
import { schedule, scheduleInitial } from './schedule.ts';
import { statement } from './share.ts';

const eventlessOf = (leaf: Node): Transition[] =>
  lineage(leaf).flatMap((node) => node.always ?? []);
const valueOf = (leaf: Node): StateValue => (leaf.parent ? pathToStateValue(leaf.path) : {});
const raisesIn = (operations: Operation[]): (string | undefined)[] =>
  operations.flatMap((operation) => (operation.kind === 'raise' ? [operation.type] : []));

export class SimpleChart {
  readonly #functions = new Functions();
  readonly #resting = new Map<Node, string>();
  /** The types of the events that the chart raises; undefined stands for any. */
  readonly #raised: Set<string | undefined>;
  /** The leaves whose eventless transitions may be taken before `start`. */
  readonly #early = new Set<Node>();
  #raisesEarly = false;

  /** `raised` may start empty: it grows as the chart is written, and the caller then writes again. */
  constructor(
    readonly chart: Chart,
    readonly withSnapshots: boolean,
    raised: Set<string | undefined>,
  ) {
    this.#raised = raised;
  }

  write(): string {
    const step = initialStep(this.chart);
    this.#findEarlyWork(step);
    const isAtRest = !this.#raisesEarly && !eventlessOf(step.leaf).length;
    let main = scheduleInitial(step.operations, this.#ending(step, true), isAtRest);
    this.#functions.writeAll();
    if (this.withSnapshots) main = this.#view() + main;
    return this.#functions.render(main);
  }

  #findEarlyWork(initial: Microstep): void {
    const steps = [initial];
    for (const { operations, leaf, finish } of steps) {
      if (raisesIn(operations).length) this.#raisesEarly = true;
      raisesIn(operations).forEach((type) => this.#raised.add(type));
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

  #ending({ leaf, finish }: Microstep, hasMoved: boolean, mayRecheck = true): string[] {
    const ending: string[] = [];
    const needsState = finish ? this.withSnapshots : !this.#isPassing(leaf);
    if (hasMoved && needsState) ending.push(`$a.$state = ${this.#state(leaf, !!finish)}`);
    if (finish) ending.push((finish as { code: string }).code);
    else if (mayRecheck && eventlessOf(leaf).length) ending.push(this.#recheck(leaf));
    return ending;
  }

  #recheck(leaf: Node): string {
    const write = (): string => {
      this.chart.underOwnEvent = true;
      const { code } = firstEnabled(this.chart, eventlessOf(leaf), this.#choiceIn(leaf));
      this.chart.underOwnEvent = false;
      return code;
    };
    return `$recheck($a, ${this.#functions.refer(`always ${leaf.id}`, `${leaf.key}_always`, write)})`;
  }

  #state(leaf: Node, isEnd: boolean): string {
    const write = (): string => {
      if (isEnd) return '';
      const recheck = eventlessOf(leaf).length ? statement(this.#recheck(leaf)) : '';
      return recheck + this.#handlers(leaf, leaf);
    };
    const reference = this.#functions.refer(`in ${leaf.id}`, leaf.key, write, this.withSnapshots);
    this.#resting.set(leaf, reference);
    return reference;
  }

  /** The transitions of `node`, as taken from `leaf`, and then those that it inherits. */
  #handlers(leaf: Node, node: Node): string {
    const own = dispatch(this.chart, node, this.#choiceIn(leaf));
    const { parent } = node;
    if (parent && lineage(parent).some(({ transitions }) => transitions.size)) {
      const write = (): string => this.#handlers(leaf, parent);
      return `${own}${this.#functions.refer(`${parent.id} from ${leaf.id}`, parent.key, write)}($e);\n`;
    }
    if (!this.chart.needs.eventNames) return own;
    return `${own}if ($e.type.startsWith('xstate.error.actor')) $escalate($a, $e.error);\n`;
  }

  #choiceIn(leaf: Node): Choice {
    return {
      isIn: (value) =>
        `${
          typeof value === 'string' && value.startsWith('#')
            ? lineage(leaf).includes(this.chart.machine.getStateNodeById(value))
            : matchesState(value, valueOf(leaf))
        }`,
      take: (transition) => `${this.#take(leaf, transition)}return;\n`,
    };
  }

  #take(leaf: Node, transition: Transition): string {
    const { eventType, source } = transition;
    const step = microstep(this.chart, leaf, transition);
    raisesIn(step.operations).forEach((type) => this.#raised.add(type));
    const hasMoved = step.leaf !== leaf;
    const isEventless = eventType === '';
    const mayBeRaised = [...this.#raised].some((type) => !type || answers(eventType, type));

    // XState stops trying eventless transitions once one has changed nothing.
    const hasChanged =
      hasMoved || step.operations.some(({ kind }) => kind === 'assign' || kind === 'child');
    const ending = this.#ending(step, hasMoved, isEventless ? hasChanged : hasMoved);
    const rechecks = eventlessOf(step.leaf).length > 0;
    if (!isEventless && eventlessOf(leaf).length && !rechecks) ending.push('$a.$next = 0');

    const fired = this.chart.typeOf(source, eventType);
    const operations = step.operations.filter(
      (operation) => operation.kind !== 'deferred' || operation.timer !== fired,
    );
    return schedule(operations, ending, {
      queued: isEventless || mayBeRaised || rechecks || !!step.finish,
      early: this.#raisesEarly ? isEventless || mayBeRaised : isEventless && this.#early.has(leaf),
    });
  }

  /** Written as code, not as a table, so that it stays in flash. */
  #view(): string {
    const rows = [...this.#resting].map(([leaf, state]) => {
      const row = [valueOf(leaf), lineage(leaf).flatMap((node) => node.tags)].map((part) =>
        JSON.stringify(part),
      );
      return `if ($state === ${state}) return [${row.join(', ')}];\n`;
    });
    return `$a.$view = ($state) => $snapshot($a, $c, (() => {\n${rows.join('')}return [];\n})());\n`;
  }
}
