// Plays one path on the emulated firmware, beside what XState showed on it.
import { UserError } from '../../../tools/errors/user-error.ts';
import type { Failure } from '../../../tools/explorer/search.ts';
import type { Path } from '../../../tools/explorer/subject.ts';
import type { ConsoleDevice } from '../../node/device.ts';
import type { Part } from '../../node/parts/part.ts';
import { Mistake } from '../../node/parts/words.ts';
import { parseLine, ScenarioError, type Step } from '../../node/scenario/parse.ts';
import { act } from '../../node/scenario/perform.ts';
import { describeVariables } from '../../pico/board/emulated.ts';
import { NotModelled } from '../../pico/board/fault.ts';
import { isFull } from '../../pico/board/ram-check.ts';
import { FirmwareDifference, Pair, TooLong, type Sides } from './pair.ts';

export interface Emulator extends Sides {
  parts: Part[];
}

export class OutOfRam extends Error {
  readonly failureKind = 'out of RAM';
}

export interface Outcome {
  /** How many steps were alike on both sides. It is -1 if not even the start was. */
  agreed: number;
  /** It was given up for want of time. */
  isCut: boolean;
  /** Why the emulator could not go on. */
  obstacle?: string;
  failure?: Failure;
  instructions: number;
  variables: number;
}

/** The first `ms` of a wait or a gesture, as steps, so that a scenario can end where a difference shows. */
function firstOf(step: Step, ms: number): string[] {
  const lines: string[] = [];
  const hand: Partial<ConsoleDevice> = {
    setStick: (x, y) => lines.push(`stick ${x} ${y}`),
    setButton: (pressed) => lines.push(`button ${pressed ? 'down' : 'up'}`),
  };
  let left = ms;
  for (const wait of act(hand as ConsoleDevice, step)) {
    lines.push(`wait ${Math.min(wait, left)}`);
    if ((left -= wait) <= 0) break;
  }
  return lines;
}

export function playOnFirmware(emulator: Emulator, path: Path, allowance: number): Outcome {
  const { preamble } = path;
  const steps = [undefined, ...path.steps.map((it) => parseLine(it, undefined, emulator.parts))];
  const pair = new Pair(emulator, preamble, allowance);
  const { device } = pair;
  const profiler = device.watchRam();
  const outcome = { agreed: -1, isCut: false };

  let played = 0;
  function play(): void {
    for (const [at, step] of steps.entries()) {
      played = at;
      if (step) pair.perform(step);
      else pair.powerOn();
      // A power cut would wipe the sign that the RAM ran out.
      if (steps[at + 1]?.type === 'power-cycle') device.checkMemory?.();
      pair.compare();
      outcome.agreed = at;
    }
  }

  function endingOf(error: unknown): Partial<Outcome> {
    if (error instanceof NotModelled || error instanceof ScenarioError || error instanceof Mistake)
      return { obstacle: error.message };
    if (!(error instanceof UserError || error instanceof FirmwareDifference)) throw error;
    const peak = profiler.peak.variables;
    const cause = isFull(device, error, peak)
      ? new OutOfRam(
          `It runs out of memory on the ${device.kind.name}, having used ${describeVariables(peak, device.kind)}.\n${error.message}`,
        )
      : error;
    const lines = path.steps.slice(0, played);
    if (error instanceof FirmwareDifference && error.atMs !== undefined)
      lines.splice(-1, 1, ...firstOf(steps[played]!, Math.ceil(error.atMs)));
    return { failure: { error: cause, path: { preamble, steps: lines } } };
  }

  let ending = {};
  try {
    try {
      play();
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
      outcome.isCut = true;
    }
    device.checkMemory?.();
  } catch (error) {
    ending = endingOf(error);
  }
  const used = { instructions: pair.instructions, variables: profiler.peak.variables };
  device.close?.();
  return { ...outcome, ...ending, ...used };
}
