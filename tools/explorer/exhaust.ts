// Makes every move from every state, at every time that it can come, until no new state turns up.
// Code that cannot read the clock tells only the order of things. So each move is run once from
// each state, and zones say which orders the timers allow.
import { createHash } from 'node:crypto';
import type { Failure } from './search.ts';
import { LONGEST_WAIT_MS, type Path } from './subject.ts';
import {
  AT_START,
  beforeTimers,
  earliestTimes,
  includes,
  nextMoments,
  withTimers,
  type Gap,
  type Origin,
  type Zone,
} from './zones.ts';

/** In steps. */
const COST = { boot: 20, key: 2, letter: 1 / 1000, zone: 1 / 8, cell: 1 / 4000 };
/** So much of the budget may go on long runs first, which find what only a high count breaks. */
const SHARE_OF_DEPTH = 1 / 4;

/** Its message follows "no proof, since". */
export class Unprovable extends Error {}

export interface Timer {
  id: number;
  due: number;
}

/** A system that has been powered on. Any member may throw `Unprovable`. */
export interface WholeSystem {
  now(): number;
  /** In the order in which they would fire, if they fell due together. */
  timers(): Timer[];
  do(step: string): void;
  /** Equal only where all is equal that could ever matter, but for how long each timer has left. */
  key(): string;
  /** The steps of everything that can be done here, other than wait. */
  moves(): string[][];
  /** Called once for each state. */
  examine?(): void;
}

export interface Exhaustion {
  /** How many it saw, whatever their timers had left. */
  states: number;
  spent: number;
  /** There are no others. If not, and nothing below says why, the budget ran out. */
  isComplete: boolean;
  failure?: Failure;
  obstacle?: string;
}

/** Some steps, or else the timers that fire. */
type Move = { steps: string[]; fires?: undefined } | { fires: boolean[] };

interface Edge {
  to: State;
  timers: Origin[];
}

interface State {
  key: string;
  moves: Move[];
  /** A step comes at least 1 ms before a timer, unless that was set for no time at all. */
  slack: number[];
  edges: Map<string, Edge>;
  zones: Zone[];
}

/** A state with some of its timings, and how they came about. */
interface Visit {
  preamble: string[];
  edge: Edge;
  zone: Zone;
  from?: { visit: Visit; move: Move };
}

const nameOf = (move: Move): string => JSON.stringify(move);

function waits(ms: number): string[] {
  const days = Math.max(0, Math.ceil(ms / LONGEST_WAIT_MS) - 1);
  const parts = [...Array<number>(days).fill(LONGEST_WAIT_MS), ms - days * LONGEST_WAIT_MS];
  return parts.map((part) => `wait ${part}`);
}

/** The steps up to a visit, timed so that `last` can follow, and the time at which it does. */
function scheduleOf(end: Visit, last: Move): { steps: string[]; at: number } {
  const legs = [{ visit: end, move: last }];
  for (let { from } = end; from; { from } = from.visit) legs.push(from);
  legs.reverse();
  const gaps: Gap[] = [];
  // Each timer falls due so long after the move that set it.
  let timers: Origin[] = [];
  legs.forEach(({ visit: { edge }, move: { fires } }, now) => {
    timers = edge.timers.map(([index, ms]) => (index ? timers[index - 1] : [now, ms]));
    gaps.push([now + 1, now, 0]);
    timers.forEach(([set, ms], at) => {
      if (fires?.[at]) gaps.push([now + 1, set, ms], [set, now + 1, -ms]);
      else gaps.push([set, now + 1, (fires ? 1 : edge.to.slack[at]) - ms]);
    });
  });
  const times = earliestTimes(legs.length + 1, gaps);
  const steps = legs
    .slice(0, -1)
    .flatMap(({ move }, at) => stepsOf(move, times[at + 1] - times[at]));
  return { steps, at: times[legs.length] };
}

const stepsOf = (move: Move, ms: number): string[] =>
  move.fires ? waits(ms) : [...(ms ? waits(ms) : []), ...move.steps];

class Exhauster {
  spent = 0;
  readonly states = new Map<string, State>();
  /** Of the one system that is running. */
  path!: Path;
  #system!: WholeSystem;
  readonly #queue: Visit[] = [];

  constructor(
    private readonly start: (preamble: string[]) => WholeSystem,
    private readonly budget: number,
  ) {}

  /** Gives false if the budget runs out. */
  close(preambles: string[][]): boolean {
    for (const preamble of preambles) {
      if (this.spent > this.budget) return false;
      this.#replay(preamble, []);
      this.#arrive({ preamble, edge: this.#look([]), zone: AT_START });
    }
    for (const visit of this.#queue) {
      const { moves, slack, edges } = visit.edge.to;
      const between = beforeTimers(visit.zone, slack);
      const follow = (move: Move, zone: Zone): boolean => {
        if (this.spent > this.budget) return false;
        if (!edges.has(nameOf(move))) this.#learn(visit, move);
        const edge = edges.get(nameOf(move))!;
        this.#arrive({ preamble: visit.preamble, edge, zone, from: { visit, move } });
        return true;
      };
      for (const move of moves) if (!follow(move, between)) return false;
      for (const { fires, zone } of nextMoments(visit.zone))
        if (!follow({ fires }, zone)) return false;
    }
    return true;
  }

  /** Its zone is still that of the timers before the move. */
  #arrive(visit: Visit): void {
    const { to, timers } = visit.edge;
    const zone = withTimers(visit.zone, timers);
    this.spent += COST.zone + (to.zones.length + zone.length) * zone.length ** 2 * COST.cell;
    if (to.zones.some((known) => includes(known, zone))) return;
    to.zones = [...to.zones.filter((known) => !includes(zone, known)), zone];
    this.#queue.push({ ...visit, zone });
  }

  #learn(visit: Visit, move: Move): void {
    const { steps, at } = scheduleOf(visit, move);
    const before = this.spent;
    this.#replay(visit.preamble, steps);
    let state = visit.edge.to;
    if (this.#key() !== state.key)
      throw new Unprovable('the same steps did not always do the same');
    // The replay was the dear part, so the run goes on for a while, wherever it has a new move.
    const until = Math.max(this.spent + 2 * (this.spent - before), this.budget * SHARE_OF_DEPTH);
    for (let next: [Move, number] | undefined = [move, at - this.#system.now()]; next;) {
      const timers = this.#system.timers();
      this.#do(stepsOf(...next));
      const edge = this.#look(timers);
      state.edges.set(nameOf(next[0]), edge);
      state = edge.to;
      next = this.spent < until ? this.#untried(state) : undefined;
    }
  }

  /** A move that the running system can make next, and the wait before it. */
  #untried({ moves, edges }: State): [Move, number] | undefined {
    const dues = this.#system.timers().map(({ due }) => due);
    const first = Math.min(...dues);
    const all = moves.map((move): [Move, number] => [move, 0]);
    if (dues.length)
      all.unshift([{ fires: dues.map((due) => due === first) }, first - this.#system.now()]);
    return all.find(([move]) => !edges.has(nameOf(move)));
  }

  #replay(preamble: string[], steps: string[]): void {
    this.spent += COST.boot;
    this.path = { preamble, steps: [] };
    this.#system = this.start(preamble);
    this.#do(steps);
  }

  #do(steps: string[]): void {
    for (const step of steps) {
      this.spent++;
      this.path.steps.push(step);
      this.#system.do(step);
    }
  }

  #slack(): number[] {
    return this.#system.timers().map(({ due }) => Math.min(1, due - this.#system.now()));
  }

  #key(): string {
    const key = this.#system.key();
    this.spent += COST.key + key.length * COST.letter;
    return createHash('sha256').update(key).digest('base64') + this.#slack().join('');
  }

  /** Where a move has led, from where these timers were pending. */
  #look(before: Timer[]): Edge {
    const system = this.#system;
    const key = this.#key();
    const timers = system.timers().map(({ id, due }): Origin => {
      if (!Number.isSafeInteger(due)) throw new Unprovable('a delay is no whole number of ms');
      const index = before.findIndex((old) => old.id === id && old.due === due) + 1;
      return [index, index ? 0 : due - system.now()];
    });
    if (!this.states.has(key)) {
      const moves = system.moves().map((steps) => ({ steps }));
      this.states.set(key, { key, moves, slack: this.#slack(), edges: new Map(), zones: [] });
      system.examine?.();
    }
    return { to: this.states.get(key)!, timers };
  }
}

/** Stops at the first failure. */
export function exhaust(
  start: (preamble: string[]) => WholeSystem,
  preambles: string[][],
  budget: number,
): Exhaustion {
  const exhauster = new Exhauster(start, budget);
  const ended = (how: Partial<Exhaustion>): Exhaustion => {
    const { states, spent } = exhauster;
    return { states: states.size, spent, isComplete: false, ...how };
  };
  try {
    return ended({ isComplete: exhauster.close(preambles) });
  } catch (error) {
    if (error instanceof Unprovable) return ended({ obstacle: error.message });
    return ended({ failure: { error, path: exhauster.path } });
  }
}
