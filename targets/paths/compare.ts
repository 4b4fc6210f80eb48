// Replays paths on XState and on the Pico build side by side.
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

export type Watched = System & Replica;

export class Difference extends Error {}

const textOf = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

function expectSame(expected: Record<string, unknown>, actual: Record<string, unknown>): void {
  for (const field in expected) {
    const [wanted, got] = [textOf(expected[field]), textOf(actual[field])];
    if (wanted !== got)
      throw new Difference(
        `The Pico build differs from XState in "${field}":\n  XState: ${wanted}\n  Pico:   ${got}`,
      );
  }
}

class Twins implements System {
  readonly clock: System['clock'];

  constructor(
    private readonly original: Watched,
    private readonly copy: Replica,
  ) {
    this.clock = original.clock;
  }

  powerOn(): void {
    this.#onBoth((side) => side.powerOn());
  }

  do(step: string): void {
    this.#onBoth((side) => side.do(step));
  }

  check(): void {
    expectSame(this.original.observeAtEnd?.() ?? {}, this.copy.observeAtEnd?.() ?? {});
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
    expectSame(this.original.observe(), actual);
  }
}

/** A subject that throws a Difference as soon as its two sides part. */
export const sideBySide = (
  subject: Subject<Watched>,
  createCopy: (preamble: string[]) => Replica,
): Subject => ({
  ...subject,
  create: (preamble, inspect) => new Twins(subject.create(preamble, inspect), createCopy(preamble)),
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
