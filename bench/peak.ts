import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../targets/user-error.ts';
import { playOnEspruino, type HarnessOptions, type Run } from '../test/espruino/harness.ts';
import { InterpreterError, type Interpreter } from '../test/espruino/interpreter.ts';

/** The search stops when it has the peak to within this many variables. */
export const RESOLUTION = 10;
const FIRST_STRIDE = 320;

/**
 * The fewest free variables in which the scenario gives the frames of `roomy`, a run with all of
 * them. Unlike a sample this includes temporaries and fragmentation, and ignores garbage.
 */
export async function findPeak(
  interpreter: Interpreter,
  options: HarnessOptions,
  scenario: string,
  roomy: Run,
): Promise<number> {
  async function fitsIn(freeVariables: number): Promise<boolean> {
    try {
      const { frames } = await playOnEspruino(interpreter, { ...options, freeVariables }, scenario);
      return isDeepStrictEqual(frames, roomy.frames);
    } catch (error) {
      // Short of memory, the program may also send the chips nonsense or miss an `expect`.
      if (error instanceof InterpreterError || error instanceof UserError) return false;
      throw error;
    }
  }

  // The peak is a little above the largest sample, so step up from there before halving.
  let tooFew = Math.max(0, ...roomy.variables);
  let enough = roomy.freeVariables;
  while (enough - tooFew > RESOLUTION) {
    const trial = Math.min(tooFew + FIRST_STRIDE, (tooFew + enough) >> 1);
    if (await fitsIn(trial)) enough = trial;
    else tooFew = trial;
  }
  return enough;
}
