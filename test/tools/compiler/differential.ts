// Random machines under real XState and compiled.
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { compile, moduleOf, observe } from './compare.ts';
import { machines, STATES, steps, TAGS } from './random-machine.ts';

export const OPTIONS = { input: 1, tags: TAGS, states: STATES };

/** The one refusal that a random machine can earn, for a chart that XState itself gets wrong. */
function compileOrSkip(source) {
  try {
    return compile(source);
  } catch (error) {
    fc.pre(!error.message.includes('no valid state'));
    throw error;
  }
}

/** XState gets there when one region goes to a history state while another leaves that region. */
function isNoValidState(nodes) {
  if (nodes.some(({ parent }) => parent && !nodes.includes(parent))) return true;
  const parents = nodes.map(({ parent }) => parent).filter((parent) => parent?.type === 'compound');
  return new Set(parents).size < parents.length;
}

/** Throws at the first machine that differs. Counts children as machines too. */
export function compareRandomMachines(numRuns, seed) {
  const compared = { machines: 0, observations: 0 };
  fc.assert(
    fc.property(machines, steps, (source, inputs) => {
      const code = compileOrSkip(source);
      let isValid = true;
      const onNodes = (nodes) => (isValid &&= !isNoValidState(nodes));
      const expected = observe(moduleOf(source), inputs, { ...OPTIONS, onNodes });
      fc.pre(isValid);
      deepStrictEqual(observe(code, inputs, OPTIONS), expected);
      compared.machines += source.split('createMachine(').length - 1;
      compared.observations += expected.length;
    }),
    { numRuns, seed, includeErrorInReport: true },
  );
  return compared;
}
