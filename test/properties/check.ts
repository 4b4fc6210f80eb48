import fc from 'fast-check';
import { condensed } from '../support/memory-player.ts';
import { play, sessions } from './sessions.ts';

export const PARAMETERS = {
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 40),
};

/** The whole text is a scenario, so it can be pasted as it is. */
export const scenarioOf = (seed, { problem, script }) =>
  `# ${problem.replaceAll('\n', '\n# ')}\n# Save this as a file, and replay it with: statecade run FILE\n` +
  `seed ${seed}\n${condensed({ script }).script}show\n`;

/** Throws the shrunk scenario if `breachOf` finds fault with any session. */
export function check(breachOf) {
  const { counterexample, failed } = fc.check(
    fc.property(sessions, (session) => !breachOf(play(session))),
    PARAMETERS,
  );
  if (!failed) return;
  const run = play(counterexample[0]);
  throw new Error(scenarioOf(run.seed, breachOf(run)));
}
