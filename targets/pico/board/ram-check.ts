// Plays a few moments of a program on the emulated firmware, to see that it fits the board's RAM.
import { UserError } from '../../../tools/errors/user-error.ts';
import type { Step } from '../../node/scenario/parse.ts';
import { perform } from '../../node/scenario/perform.ts';
import { describeVariables, type Emulated } from './emulated.ts';
import { NotModelled, OutOfMemory } from './fault.ts';

/** Steps from power-on, under the name of what they start. */
export type Sample = [name: string, steps: Step[]];

export class DoesNotFit extends UserError {}

/** With this share of its variables in use, a failure is put down to them. */
const NEARLY_FULL = 0.95;

function hasRunOut(device: Emulated): boolean {
  try {
    device.checkMemory?.();
    return false;
  } catch (error) {
    return error instanceof OutOfMemory;
  }
}

/** Whether a failure is for want of RAM. Out of memory, the firmware may crash before it can say so. */
export const isFull = (device: Emulated, error: unknown, peak: number): boolean =>
  error instanceof OutOfMemory || peak > NEARLY_FULL * device.kind.variables || hasRunOut(device);

/** Gives a line for each sample, with the most variables that were live. Throws if one does not fit. */
export function checkRam(device: Emulated, samples: Sample[]): string[] {
  const width = Math.max(...samples.map(([name]) => name.length));
  const profiler = device.watchRam();
  return samples.map(([name, steps]) => {
    profiler.peak.variables = 0;
    const used = (): string => describeVariables(profiler.peak.variables, device.kind);
    try {
      device.powerOn();
      for (const step of steps) perform(device, step);
      device.checkMemory?.();
    } catch (error) {
      if (error instanceof NotModelled) return `${name} was not checked. ${error.message}`;
      if (!(error instanceof UserError)) throw error;
      throw new (isFull(device, error, profiler.peak.variables) ? DoesNotFit : UserError)(
        `${name} does not run on the ${device.kind.name}. ${error.message} By then it had used ${used()}.`,
      );
    }
    return `${name.padEnd(width)}  ${used()}`;
  });
}
