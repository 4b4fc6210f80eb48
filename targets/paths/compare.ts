// Replays paths on XState and on the Pico build side by side.
import type { InspectionEvent } from 'xstate';
import type { VirtualClock } from '../../tools/debugger/clock.ts';
import { Coverage } from '../../tools/explorer/coverage.ts';
import { Search, type Failure } from '../../tools/explorer/search.ts';
import type { Move, Path, Subject, System } from '../../tools/explorer/subject.ts';

/** One of the two sides. What it observes must survive JSON. */
export interface Replica {
  powerOn(): void;
  do(step: string): void;
  observe(): Record<string, unknown>;
  /** What is too costly to look at after every step. */
  observeAtEnd?(): Record<string, unknown>;
}

export type Watched = System & Replica & { clock: VirtualClock };

export class Difference extends Error {
  /** XState had a delay that is no whole millisecond, which the simulated board rounds. */
  mayBeRounding = false;
}

const textOf = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

class Twins implements System {
  readonly clock: VirtualClock;
  private readonly original: Watched;
  #hasFractions = false;

  constructor(
    createOriginal: (inspect: (event: InspectionEvent) => void) => Watched,
    private readonly copy: Replica,
    inspect: (event: InspectionEvent) => void,
  ) {
    this.original = createOriginal((event) => {
      this.#hasFractions ||= this.clock.now() % 1 > 0;
      inspect(event);
    });
    this.clock = this.original.clock;
  }

  powerOn(): void {
    this.#onBoth((side) => side.powerOn());
  }

  do(step: string): void {
    this.#onBoth((side) => side.do(step));
  }

  check(): void {
    this.#expectSame(this.original.observeAtEnd?.() ?? {}, this.copy.observeAtEnd?.() ?? {});
  }

  glance = (): undefined => undefined;
  moves = (): Move[] => [];

  #onBoth(work: (side: Replica) => void): void {
    work(this.original);
    let actual: Record<string, unknown>;
    try {
      work(this.copy);
      actual = this.copy.observe();
    } catch (cause) {
      const { message = String(cause) } = Object(cause) as Partial<Error>;
      throw new Difference(`The Pico build fails where XState does not: ${message}`, { cause });
    }
    this.#expectSame(this.original.observe(), actual);
  }

  #expectSame(expected: Record<string, unknown>, actual: Record<string, unknown>): void {
    for (const field in expected) {
      const [wanted, got] = [textOf(expected[field]), textOf(actual[field])];
      if (wanted === got) continue;
      const difference = new Difference(
        `The Pico build differs from XState in "${field}":\n  XState: ${wanted}\n  Pico:   ${got}`,
      );
      difference.mayBeRounding = this.#hasFractions || this.clock.nextDue % 1 > 0;
      throw difference;
    }
  }
}

/** A subject that throws a Difference as soon as its two sides part. */
export const sideBySide = (
  subject: Subject<Watched>,
  createCopy: (preamble: string[]) => Replica,
): Subject => ({
  ...subject,
  create: (preamble, inspect) =>
    new Twins((heard) => subject.create(preamble, heard), createCopy(preamble), inspect),
});

export interface Comparison {
  paths: number;
  failures: Failure[];
}

/** Replays all of `paths`, and then as many of `morePaths` as fit into `steps`. */
export function compare(
  twins: Subject,
  paths: Path[],
  morePaths: Path[] = [],
  steps = 0,
): Comparison {
  const search = new Search(twins, new Coverage());
  for (const path of paths) search.replay(path);
  const limit = search.spent + steps;
  let more = 0;
  while (more < morePaths.length && search.spent < limit) search.replay(morePaths[more++]);
  return { paths: paths.length + more, failures: [...search.failures.values()] };
}
