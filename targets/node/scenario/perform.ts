import { frameShownBy, type Device } from '../device.ts';
import { Mistake } from '../parts/words.ts';
import { isPreamble, ScenarioError, tooLate, type Step } from './parse.ts';

/** Does one step, and yields each stretch of time that the caller must let pass. */
export function* act<F extends object>(
  device: Device<F>,
  step: Step,
): Generator<number, F | undefined> {
  if (isPreamble(step)) throw tooLate(step);
  try {
    step.run?.(device);
    if (step.play) yield* step.play(device);
  } catch (error) {
    throw error instanceof Mistake ? new ScenarioError(error.message, step.line) : error;
  }
  return step.type === 'show' ? frameShownBy(device) : undefined;
}

/** Does one step. Only `show` returns a frame. */
export function perform<F extends object>(device: Device<F>, step: Step): F | undefined {
  for (const acting = act(device, step); ;) {
    const { done, value } = acting.next();
    if (done) return value;
    device.advance(value);
  }
}
