// Runs a proof after a search, and says what came of it.
import { Coverage } from '../../../tools/explorer/coverage.ts';
import { Search, type Failure } from '../../../tools/explorer/search.ts';
import type { Subject } from '../../../tools/explorer/subject.ts';
import type { Proof } from '../jest.cjs';
import type { RuleLog } from '../rule-log.ts';
import type { Prover } from './index.ts';

/** A proof's steps are cheaper than the search's, whose code reports every comparison. */
const TIMES_THE_SEARCH = 5;
/** Every state that it sees stays in memory. */
const MOST_STEPS = 2_000_000;

interface Outcome {
  proof?: Proof;
  failures: Failure[];
}

/** `steps` was the search's budget, and `places` what it saw. The runs of `subject` must tell `log` of the rules. */
export function tryProof(
  subject: Subject,
  prove: Prover | undefined,
  log: RuleLog,
  { steps, places }: { steps: number; places: number },
): Outcome {
  const none = (obstacle: string, states = 0, failures: Failure[] = []): Outcome => ({
    proof: { isComplete: false, states: Math.max(states, places), assumptions: [], obstacle },
    failures,
  });
  if (!log.hasRules) return { failures: [] };
  if (!prove) return none('a game has too many states to see them all');
  if (log.hasBroken) return none('another rule broke');
  const budget = Math.min(steps * TIMES_THE_SEARCH, MOST_STEPS);
  const { isComplete, states, assumptions, obstacle, failure } = prove(
    budget,
    // Only an ordinary run may say that a rule is broken.
    (name, news) => news !== 'broken' && log.hear(name, news),
  );
  if (isComplete) return { proof: { isComplete, states, assumptions }, failures: [] };
  const limit = budget < MOST_STEPS ? '`--steps` allows' : 'a proof can keep';
  if (!failure) return none(obstacle ?? `there are more states or timings than ${limit}`, states);
  const search = new Search(subject, new Coverage());
  search.replay(failure.path);
  const failures = [...search.failures.values()];
  if (!failures.length) return none('the same steps did not always do the same', states);
  return none(log.hasBroken ? 'another rule broke' : 'a run ended in an error', states, failures);
}
