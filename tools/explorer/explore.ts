// Generates paths through running actors: tours, then a breadth-first search, then guided play.
import { Coverage } from './coverage.ts';
import { Play } from './play.ts';
import { Search, type Failure } from './search.ts';
import { longestOf, type Path, type Random, type Subject, type System } from './subject.ts';
import type { Walk } from './walk.ts';

/** The shares of the budget that the breadth-first search may use, and that play may once all is taken. */
const SHARE_OF_SEARCH = 1 / 3;
const SHARE_WHEN_COMPLETE = 1 / 3;
const MOST_RECORDS = 3;

/** A way to somewhere that the search would not find. */
export interface Tour<S extends System> {
  preamble: string[];
  /** Calls `arrive` wherever the search may go on from. */
  take: (walk: Walk<S>, arrive: () => void) => void;
}

export interface Exploring<S extends System> {
  /** The search begins at each of these. */
  starts: Path[];
  tours?: Tour<S>[];
  /** The steps that the search may take, beyond those of the starts and the tours. */
  steps: number;
  /** Play goes on to the last step, even once all is taken and nothing new turns up. */
  spendsAll?: boolean;
  /** Without it there is no play, and the breadth-first search has all the steps. */
  random?: Random;
  /** For one count over several subjects. */
  coverage?: Coverage;
}

export interface Exploration {
  coverage: Coverage;
  /** Between them, these take all that was covered. */
  paths: Path[];
  /** The other paths that were tried, but for most of play's. */
  morePaths: Path[];
  places: number;
  spent: number;
  /** The states, with a path to each. */
  deadEnds: Map<string, Path>;
  failures: Failure[];
}

export function explore<S extends System>(subject: Subject<S>, options: Exploring<S>): Exploration {
  const { starts, tours = [], steps, random, coverage = new Coverage() } = options;
  const search = new Search(subject, coverage);
  const play = random && new Play(search, random, [...starts]);
  const arrive = (walk: Walk<S>): void => {
    search.arrive(walk);
    play?.look(walk);
  };

  for (const start of starts) {
    const walk = search.replay(start);
    if (walk) arrive(walk);
  }
  // Or many starts would leave a small budget no move at all.
  search.spent = 0;
  search.spread(play ? steps * SHARE_OF_SEARCH : steps);

  // After that, so that the places which a short path reaches are known by the short path.
  const beforeTours = search.spent;
  const toured: Path[] = [];
  for (const { preamble, take } of tours) {
    const walk = search.replay({ preamble, steps: [] });
    if (!walk || !search.attempt(walk, () => take(walk, () => arrive(walk)))) continue;
    search.finish(walk);
    toured.push(walk.path);
  }
  search.spent = beforeTours;

  function limit(): number {
    if (options.spendsAll || !search.isComplete) return steps;
    // A user's code can hold bugs beyond its chart, so play goes on while it finds something new.
    const from = (subject.takeTrace && play?.lastFind) || 0;
    return Math.min(steps, from + steps * SHARE_WHEN_COMPLETE);
  }
  while (play && search.places.size && search.spent < limit()) {
    search.spread(limit(), 0);
    play.try(limit());
  }

  return {
    coverage,
    paths: longestOf([...toured, ...search.firstPaths]),
    morePaths: longestOf([
      ...(play?.archive.records.slice(0, MOST_RECORDS) ?? []),
      ...search.otherPaths,
    ]),
    places: search.places.size,
    spent: search.spent,
    deadEnds: search.deadEnds,
    failures: [...search.failures.values()],
  };
}
