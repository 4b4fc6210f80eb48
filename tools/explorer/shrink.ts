// Makes a path short, by delta debugging within a budget of steps.
import { Coverage } from './coverage.ts';
import { deadEndOf } from './dead-ends.ts';
import { kindOf, Search, type Failure } from './search.ts';
import { joinWaits, type Path, type Subject } from './subject.ts';

const MOST_STEPS = 15_000;

/** `keep` gives as much of a path as shows the point, or undefined if it does not. */
function shrink(
  subject: Subject,
  path: Path,
  keep: (search: Search, path: Path) => Path | undefined,
): Path {
  const search = new Search(subject, new Coverage());
  const isSpent = (): boolean => search.spent > MOST_STEPS;
  let best = path;
  const adopt = (steps: string[]): boolean => {
    search.failures.clear();
    const kept = keep(search, { ...best, steps });
    best = kept ?? best;
    return !!kept;
  };

  function removeChunks(size: number): void {
    for (let end = best.steps.length; end > 0 && !isSpent(); end -= size > 2 ? size : 1) {
      const from = Math.max(end - size, 0);
      const chunk = best.steps.slice(from, end);
      if (!chunk.length || adopt(best.steps.toSpliced(from, chunk.length))) continue;
      const pauses = chunk.map((step) => subject.pauseFor?.(step) ?? step);
      if (pauses.some((pause, at) => pause !== chunk[at]))
        adopt(best.steps.toSpliced(from, chunk.length, ...pauses));
    }
  }

  for (let length = Infinity; best.steps.length < length && !isSpent();) {
    ({ length } = best.steps);
    for (let size = 2 ** Math.floor(Math.log2(length)); size >= 1; size /= 2) removeChunks(size);
    // A difference may show only in the middle of a long wait, so this too is tried and not assumed.
    adopt(joinWaits(best.steps));
  }
  return best;
}

/** The same kind of failure, by as short a path as can be found. */
export function shrinkFailure(subject: Subject, failure: Failure): Failure {
  const kind = kindOf(failure.error);
  let { error } = failure;
  const path = shrink(subject, failure.path, (search, candidate) => {
    search.replay(candidate);
    const again = search.failures.get(kind);
    if (again) ({ error } = again);
    return again?.path;
  });
  return { error, path };
}

export const shrinkDeadEnd = (subject: Subject, states: string, path: Path): Path =>
  shrink(subject, path, (search, candidate) =>
    deadEndOf(search.replay(candidate)?.running ?? []) === states ? candidate : undefined,
  );
