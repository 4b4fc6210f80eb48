// One run of a system from power-on. It notes its steps, its cost and what it covers.
import {
  StateMachine,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type AnyStateNode,
  type InspectionEvent,
} from 'xstate';
import type { Chart, Coverage } from './coverage.ts';
import { LONGEST_WAIT_MS, type Move, type Path, type Subject, type System } from './subject.ts';

const BOOT_COST = 10;
const GLANCES_A_STEP = 32;
/** What a wait may cost, beyond its moments, on timers that tell the machines nothing. */
const MOST_QUIET = 100;
/** More transitions than this, with no time passing and no input, are taken for an endless loop. */
const MOST_AT_ONCE = 10_000;

export interface Running {
  actor: AnyActorRef;
  chart: Chart;
  snapshot: AnyMachineSnapshot;
  /** Its active states, at every depth. */
  states: AnyStateNode[];
}

/** What all the walks of one search share. */
export interface Ground<S extends System> {
  readonly subject: Subject<S>;
  readonly coverage: Coverage;
  /** The steps taken so far. */
  spent: number;
}

export class Walk<S extends System = System> {
  readonly system: S;
  readonly steps: string[] = [];
  /** Whoever wants to know what a step took empties this first. */
  readonly taken = new Set<string>();
  readonly #followed = new WeakSet<object>();
  readonly #charts = new Map<AnyActorRef, Chart>();
  #moments = 0;
  #lastMoment?: number;
  #atOnce = 0;
  #place?: string;

  constructor(
    private readonly ground: Ground<S>,
    readonly preamble: string[],
  ) {
    this.system = ground.subject.create(preamble, (event) => this.#hear(event));
  }

  get path(): Path {
    return { preamble: this.preamble, steps: [...this.steps] };
  }

  /** The machines that are being tested and are active, parents first. */
  get running(): Running[] {
    const running: Running[] = [];
    for (const [actor, chart] of this.#charts) {
      const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
      if (snapshot.status !== 'active') this.#charts.delete(actor);
      else running.push({ actor, chart, snapshot, states: snapshot._nodes as AnyStateNode[] });
    }
    return running;
  }

  /** Equal wherever the breadth-first search need not tell two moments apart. Twins count once. */
  get place(): string {
    if (this.system.place) return this.system.place();
    const nameOf = ({ chart, states }: Running): string =>
      `${chart.key}:${states
        .map(({ order }) => order)
        .sort()
        .join()}`;
    this.#place ??= [...new Set(this.running.map(nameOf))].sort().join(' ');
    return this.#place + (this.system.faults?.() ?? '');
  }

  /** Powers on, and plays these steps. */
  begin(steps: string[]): void {
    this.ground.spent += this.ground.subject.bootCost ?? BOOT_COST;
    this.system.powerOn();
    for (const step of steps) this.do(step);
  }

  /** A step costs 1, or 1 for each moment in it at which a timer sent the machines an event. */
  do(step: string): void {
    this.steps.push(step);
    const before = this.#moments;
    this.#lastMoment = undefined;
    try {
      this.system.do(step);
    } finally {
      this.ground.spent += Math.max(1, this.#moments - before);
    }
  }

  /** A move with no steps waits until the machines next act. */
  make({ steps }: Move): void {
    if (!steps.length) this.wait(1);
    for (const step of steps) this.do(step);
  }

  /**
   * Lets the timers run until the machines are in another place, or have acted `mostMoments` times.
   * While an `after` that has never fired is running, they may act up to `mostAwaited` times.
   */
  wait(mostMoments: number, mostAwaited = mostMoments): void {
    const { system, place } = this;
    const patience = Math.min(this.ground.subject.patience(this.#isAwaited()), LONGEST_WAIT_MS);
    const before = this.#moments;
    let [ms, glances] = [0, 0];
    const cost = (): number => Math.max(this.#moments - before, (glances / GLANCES_A_STEP) | 0);
    const goesOn = (): boolean =>
      (this.#moments - before < mostMoments && cost() < mostMoments + MOST_QUIET) ||
      (cost() < mostAwaited && this.#isAwaited());
    this.#lastMoment = undefined;
    try {
      while (ms < patience && this.place === place && goesOn()) {
        const next = system.glance();
        if (next === undefined) break;
        const glance = Math.min(next, patience - ms);
        ms += glance;
        glances++;
        system.do(`wait ${glance}`);
      }
    } finally {
      if (glances) {
        this.steps.push(`wait ${ms}`);
        this.ground.spent += Math.max(1, cost());
      }
    }
  }

  #isAwaited(): boolean {
    return this.running.some(({ chart, states }) =>
      states.some((state) =>
        [...state.transitions.values()].some(
          (branches) => 'delay' in Object(branches[0]) && !branches.some((each) => chart.has(each)),
        ),
      ),
    );
  }

  #hear(event: InspectionEvent): void {
    const actor = event.actorRef as AnyActorRef;
    if (event.type === '@xstate.actor') return this.#meet(actor);
    if (event.type !== '@xstate.microstep') return;
    const chart = this.#charts.get(actor);
    if (!chart) return;
    this.#place = undefined;
    this.#countMoment();
    if (!event._transitions.length) return;
    for (const transition of event._transitions) this.taken.add(chart.noteTransition(transition));
    chart.noteStates((event.snapshot as AnyMachineSnapshot)._nodes as AnyStateNode[]);
  }

  #meet(actor: AnyActorRef): void {
    this.#place = undefined;
    // A power cut drops the last boot's actors without stopping them.
    if (!actor._parent) this.#charts.clear();
    const isUnder = !!actor._parent && this.#followed.has(actor._parent);
    if (!isUnder && !this.ground.subject.concerns(actor)) return;
    this.#followed.add(actor);
    const { logic } = actor as { logic?: unknown };
    if (!(logic instanceof StateMachine)) return;
    const chart = this.ground.coverage.chartOf(logic);
    chart.noteStart();
    this.#charts.set(actor, chart);
  }

  #countMoment(): void {
    const now = this.system.clock.now();
    if (now !== this.#lastMoment) {
      [this.#lastMoment, this.#atOnce] = [now, 0];
      this.#moments++;
    } else if (++this.#atOnce > MOST_AT_ONCE) {
      throw new Error(
        `The machines took ${MOST_AT_ONCE} transitions with no time passing. ` +
          'Look for a loop of `always`, `raise` or `after: 0`.',
      );
    }
  }
}
