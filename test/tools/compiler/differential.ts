// Random machines under real XState, and compiled: on Node, or as built modules on an interpreter.
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { compile, moduleOf, observe, observeOn } from './compare.ts';
import { machines, PLAN, steps } from './random-machine.ts';

/** XState gets there when one region goes to a history state while another leaves that region. */
function isNoValidState(nodes) {
  if (nodes.some(({ parent }) => parent && !nodes.includes(parent))) return true;
  const parents = nodes.map(({ parent }) => parent).filter((parent) => parent?.type === 'compound');
  return new Set(parents).size < parents.length;
}

/** What XState does, or nothing if it ends up in no valid state. */
export async function expectedOf(source, inputs, options) {
  let isValid = true;
  const onNodes = (nodes) => (isValid &&= !isNoValidState(nodes));
  const expected = await observe(moduleOf(source), inputs, { ...options, onNodes });
  return isValid ? expected : undefined;
}

export function expectAgreement(trace, expected) {
  const at = expected.findIndex((line, at) => line !== trace[at]);
  const around = (lines) => lines.slice(Math.max(0, at - 6), at + 2);
  if (at >= 0) deepStrictEqual(around(trace), around(expected));
}

async function tracesOf(source, inputs, options, interpreter) {
  if (interpreter) return observeOn(interpreter, source, inputs, options);
  return [await observe(compile(source, options), inputs, options)];
}

/** Throws at the first machine that differs. Counts children as machines too. */
export async function compareRandomMachines(numRuns, seed, interpreter) {
  const compared = { machines: 0, observations: 0 };
  const property = fc.asyncProperty(machines, steps, async (program, inputs) => {
    const { source, lean, alwaysTable, count } = program;
    const options = { ...PLAN, lean, alwaysTable };
    const expected = await expectedOf(source, inputs, options);
    fc.pre(!!expected);
    const traces = await tracesOf(source, inputs, options, interpreter).catch((error) => {
      // The one refusal that a random machine can earn, for a chart that XState itself gets wrong.
      fc.pre(!error.message.includes('no valid state'));
      // The largest leave a Pico no room for the test's driver, so another is drawn.
      fc.pre(!error.message.includes("does not fit the Pico's Storage"));
      throw error;
    });
    for (const trace of traces) expectAgreement(trace, expected);
    compared.machines += count;
    compared.observations += expected.length;
  });
  // Shrinking would take minutes where each try is a whole build.
  await fc.assert(property, {
    numRuns,
    seed,
    includeErrorInReport: true,
    endOnFailure: !!interpreter,
  });
  return compared;
}
