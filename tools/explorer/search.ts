// The state of one search, and its breadth-first part: every move from every place.
import { textOfThrown } from '../errors/thrown.ts';
import type { Chart, Coverage } from './coverage.ts';
import { deadEndOf } from './dead-ends.ts';
import type { Path, Subject, System } from './subject.ts';
import { Walk, type Ground } from './walk.ts';

/** The times that the machines may act in a wait for another place, and for an unfired `after`. */
const LINGER = { usual: 200, awaited: 5000 };
const MOST_FAILURES = 20;
/** Replays that lead to new states or transitions are outside the budget, up to this many steps. */
const MOST_UNCHARGED = 1_000_000;

export interface Failure {
  error: unknown;
  path: Path;
}

/** Equal for two errors that have one cause, as far as can be told. */
export function kindOf(error: unknown): string {
  const { failureKind } = Object(error) as Record<string, unknown>;
  if (typeof failureKind === 'string') return failureKind;
  const text = textOfThrown(error);
  return text.split('\n', 1)[0].replace(/-?\d+(\.\d+)?/g, '#');
}

export class Search<S extends System = System> implements Ground<S> {
  spent = 0;
  /** Those that first took a state or a transition. */
  readonly firstPaths: Path[] = [];
  readonly otherPaths: Path[] = [];
  /** The first path to each place. */
  readonly places = new Map<string, Path>();
  readonly deadEnds = new Map<string, Path>();
  /** The shortest of each kind. */
  readonly failures = new Map<string, Failure>();
  readonly charts = new Set<Chart>();
  /** Places to move on from: those that showed something new, and mere combinations of the known. */
  readonly #fresh: string[] = [];
  readonly #familiar: string[] = [];
  #covered: number;
  #uncharged = 0;

  constructor(
    readonly subject: Subject<S>,
    readonly coverage: Coverage,
  ) {
    for (const machine of subject.machines) this.charts.add(coverage.chartOf(machine));
    this.#covered = coverage.size;
  }

  get isComplete(): boolean {
    return [...this.charts].every(({ wanted }) => !wanted.length);
  }

  /** Gives undefined if the path fails. */
  replay({ preamble, steps }: Path): Walk<S> | undefined {
    const walk = new Walk(this, preamble);
    return this.attempt(walk, () => walk.begin(steps)) ? walk : undefined;
  }

  /** Gives false if `work` fails, which ends the walk. */
  attempt(walk: Walk<S>, work: () => void): boolean {
    try {
      work();
      walk.system.check?.();
      return true;
    } catch (error) {
      const kind = kindOf(error);
      const known = this.failures.get(kind);
      if (known ? walk.steps.length < known.path.steps.length : this.failures.size < MOST_FAILURES)
        this.failures.set(kind, { error, path: walk.path });
      return false;
    }
  }

  /** Notes where a walk has come to. */
  arrive(walk: Walk<S>): void {
    const { place } = walk;
    const { size } = this.coverage;
    const isNew = size > this.#covered;
    this.#covered = size;
    if (isNew) this.firstPaths.push(walk.path);
    if (this.places.has(place)) return;
    const { path, running } = walk;
    this.places.set(place, path);
    (isNew ? this.#fresh : this.#familiar).push(place);
    for (const { chart } of running) this.charts.add(chart);
    const deadEnd = deadEndOf(running);
    if (deadEnd && !this.deadEnds.has(deadEnd)) this.deadEnds.set(deadEnd, path);
  }

  finish(walk: Walk<S>): void {
    const { ending = [] } = this.subject;
    if (this.attempt(walk, () => ending.forEach((step) => walk.do(step))))
      this.otherPaths.push(walk.path);
  }

  /** Moves on from the fresh places until `limit` steps are spent, and the rest until `lowLimit`. */
  spread(limit: number, lowLimit = limit): void {
    while (this.spent < limit) {
      const isFresh = this.#fresh.length > 0;
      if (!isFresh && (this.spent >= lowLimit || !this.#familiar.length)) return;
      this.#moveOnFrom((isFresh ? this.#fresh : this.#familiar).shift()!, limit, isFresh);
    }
  }

  #moveOnFrom(place: string, limit: number, isFresh: boolean): void {
    const path = this.places.get(place)!;
    const { size } = this.coverage;
    let replays = 0;
    const replay = (): Walk<S> | undefined => {
      const { spent } = this;
      const walk = this.replay(path);
      replays += this.spent - spent;
      return walk;
    };
    const left = (): number => limit - this.spent + (isFresh ? replays : 0);

    let walk = replay();
    if (!walk) return;
    const moves = walk.system.moves().map((move) => (on: Walk<S>) => on.make(move));
    const hasTimers = walk.system.glance() !== undefined;
    const linger = (on: Walk<S>): void =>
      on.wait(Math.min(LINGER.usual, limit / 10), Math.min(LINGER.awaited, left()));
    for (const move of [...moves, linger]) {
      if (left() <= 0 || (move === linger && !walk && !hasTimers)) break;
      const mover: Walk<S> | undefined = walk ?? replay();
      walk = undefined;
      if (!mover || !this.attempt(mover, () => move(mover))) continue;
      this.arrive(mover);
      // A walk that led nowhere else makes the next move too, which saves a replay.
      if (mover.place === place) walk = mover;
      else this.finish(mover);
    }
    if (walk) this.finish(walk);
    if (this.coverage.size === size || this.#uncharged >= MOST_UNCHARGED) return;
    this.spent -= replays;
    this.#uncharged += replays;
  }
}
