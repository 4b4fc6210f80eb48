// Counts the states and transitions that the actors really went through.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { effectWords, eventName, eventOf } from '../chart/diagram/wording.ts';
import { keyOf } from '../chart/export/key.ts';
import { lineage, statesOf, transitionId, transitionsOf } from '../chart/model.ts';
import { entered, reachOf, type Reach } from './reach.ts';

export interface Count {
  taken: number;
  total: number;
}

export interface MachineCoverage {
  id: string;
  states: Count;
  transitions: Count;
  /** What no run can take, whatever the guards say. */
  unreachable: string[];
  /** What the chart allows, and no path took. */
  missed: string[];
  /** The key of its diagram, and the ids there of what was and was not taken. */
  diagram: { key: string; taken: string[]; missed: string[] };
}

function describe(transition: AnyTransitionDefinition): string {
  const { source, target } = transition;
  const guard = effectWords(transition).filter(({ role }) => role === 'guard');
  const label = [eventName(transition), ...guard.map(({ text }) => text)].join(' ');
  return `${source.id}: ${label} → ${target?.map(({ key }) => key).join(', ') || 'stays'}`;
}

const numbers = new WeakMap<AnyTransitionDefinition, number>();

/** A module is run anew at each boot, so its copies of a transition are matched by position. */
function numberOf(transition: AnyTransitionDefinition): number {
  if (!numbers.has(transition)) {
    const all = statesOf(transition.source.machine.root).flatMap(transitionsOf);
    all.forEach((each, at) => numbers.set(each, at));
  }
  return numbers.get(transition)!;
}

/** One machine's part of the coverage. */
export class Chart {
  readonly #states = new Set<string>();
  readonly #transitions = new Set<number>();
  readonly #reach: Reach;

  constructor(
    readonly machine: AnyStateMachine,
    /** Unique within a Coverage. */
    readonly key: number,
  ) {
    this.#reach = reachOf(machine.root);
  }

  /** Grows whenever anything new is taken. */
  get size(): number {
    return this.#states.size + this.#transitions.size;
  }

  /** The transitions that the chart allows, and that are still to be taken. */
  get wanted(): AnyTransitionDefinition[] {
    return [...this.#reach.transitions].filter((transition) => !this.has(transition));
  }

  has(transition: AnyTransitionDefinition): boolean {
    return this.#transitions.has(numberOf(transition));
  }

  /** XState reports no step into the initial states, which an `always` may leave at once. */
  noteStart(): void {
    if (!this.#states.size) this.noteStates(entered([this.machine.root]));
  }

  noteStates(nodes: Iterable<AnyStateNode>): void {
    for (const { id } of nodes) this.#states.add(id);
  }

  /** Gives a name for the transition that is the same at every boot. */
  noteTransition(transition: AnyTransitionDefinition): string {
    const number = numberOf(transition);
    if (!this.#transitions.has(number)) {
      this.#transitions.add(number);
      // A history state is never active: it counts once a transition has gone through it.
      const passed = [...entered(transition.target ?? [])].filter(
        (node) => node.type === 'history',
      );
      this.noteStates([...passed, ...lineage(transition.source)]);
    }
    return `${this.key}#${number}`;
  }

  report(): MachineCoverage {
    const { id, root } = this.machine;
    const reach = this.#reach;
    const states = statesOf(root);
    const transitions = states.flatMap(transitionsOf);
    const unseen = states.filter((state) => !this.#states.has(state.id));
    const untaken = transitions.filter((transition) => !this.has(transition));
    const listed = (isAllowed: boolean): string[] => [
      ...unseen
        .filter((state) => reach.states.has(state) === isAllowed)
        .map((state) => `state ${state.id}`),
      // What leaves an unreachable state goes without saying.
      ...untaken
        .filter((each) => reach.states.has(each.source))
        .filter((each) => reach.transitions.has(each) === isAllowed)
        .map(describe),
    ];
    return {
      id,
      states: { taken: states.length - unseen.length, total: states.length },
      transitions: { taken: transitions.length - untaken.length, total: transitions.length },
      unreachable: listed(false),
      missed: listed(true),
      diagram: {
        key: keyOf(this.machine),
        taken: [...this.#states, ...transitions.filter((each) => this.has(each)).map(transitionId)],
        missed: [...unseen.map((state) => state.id), ...untaken.map(transitionId)],
      },
    };
  }
}

/** Two machines may share an id, as all those without one do. */
const shapeOf = ({ root }: AnyStateMachine): string =>
  statesOf(root)
    .map((state) => [state.id, ...transitionsOf(state).map(eventOf)].join(' '))
    .join('\n');

export class Coverage {
  readonly #byShape = new Map<string, Chart>();
  readonly #byMachine = new WeakMap<AnyStateMachine, Chart>();

  get size(): number {
    let size = 0;
    for (const chart of this.#byShape.values()) size += chart.size;
    return size;
  }

  chartOf(machine: AnyStateMachine): Chart {
    let chart = this.#byMachine.get(machine);
    if (!chart) {
      const shape = shapeOf(machine);
      chart = this.#byShape.get(shape) ?? new Chart(machine, this.#byShape.size);
      this.#byShape.set(shape, chart);
      this.#byMachine.set(machine, chart);
    }
    return chart;
  }

  report(): MachineCoverage[] {
    return [...this.#byShape.values()].map((chart) => chart.report());
  }
}

export function coverageTable(machines: MachineCoverage[]): string {
  const width = Math.max('machine'.length, ...machines.map(({ id }) => id.length));
  const row = (id: string, states: string, transitions: string): string =>
    `${id.padEnd(width)}${states.padStart(10)}${transitions.padStart(13)}`;
  const share = ({ taken, total }: Count): string => `${taken}/${total}`;
  return [
    row('machine', 'states', 'transitions'),
    ...machines.map(({ id, states, transitions }) => row(id, share(states), share(transitions))),
  ].join('\n');
}
