import type { Failure } from '../../tools/explorer/search.ts';
import type { Path, Subject } from '../../tools/explorer/subject.ts';
import type { Harness } from './harness.ts';

export const USUAL_STEPS = { game: 30_000, machine: 10_000 };

/** What `statecade test` searches in a project. */
export interface Plan {
  tasks: { subject: Subject<Harness>; starts: Path[] }[];
  /** The budget of each task, unless the user gives one. */
  usualSteps: number;
  /** Why a failure may not be the machine's fault. */
  excuse?: (failure: Failure, isBuilt: boolean) => string | undefined;
  /** What the search has had to make up. */
  guessed?: () => string[];
}
