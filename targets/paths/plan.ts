import type { Failure } from '../../tools/explorer/search.ts';
import type { Path, Subject } from '../../tools/explorer/subject.ts';
import type { Rules } from '../node/rule-type.ts';
import type { Harness } from './harness.ts';
import type { Prover } from './proof/index.ts';

export const USUAL_STEPS = { game: 30_000, machine: 10_000 };

/** What `statecade test` searches in a project. */
export interface Plan {
  tasks: { subject: Subject<Harness>; starts: Path[]; rules?: Rules; prove?: Prover }[];
  /** The budget of each task, unless the user gives one. */
  usualSteps: number;
  /**
   * Why a shrunk failure may be the fault of a guessed value, and so is not counted.
   * `failsAlike` plays another path where this one failed, which may be beside the Pico build.
   */
  excuse?: (failure: Failure, failsAlike: (path: Path) => boolean) => string | undefined;
  /** Why a shrunk failure is only a warning, as after an injected fault that nothing handles. */
  warning?: (failure: Failure, failsAlike: (path: Path) => boolean) => string | undefined;
  /** Another failure that a shrunk one points to, as when the time that it jumps is waited for. */
  followUp?: (failure: Failure) => Failure | undefined;
  /** What the search has had to make up. */
  guessed?: () => string[];
  /** The promises that it has made up results for. */
  resolved?: () => string[];
}
