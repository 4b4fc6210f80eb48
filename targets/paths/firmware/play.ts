// Plays one path on the emulated firmware, beside what XState showed on it.
import { UserError } from '../../../tools/errors/user-error.ts';
import type { Failure } from '../../../tools/explorer/search.ts';
import type { Path } from '../../../tools/explorer/subject.ts';
import type { Device } from '../../node/device.ts';
import { lettersInstead } from '../../node/espruino/graphics/writing.ts';
import type { Part } from '../../node/parts/part.ts';
import { Mistake } from '../../node/parts/words.ts';
import { parseLine, ScenarioError, type Step } from '../../node/scenario/parse.ts';
import { act, perform } from '../../node/scenario/perform.ts';
import type { FirmwareDevice } from '../../pico/board/firmware/device.ts';
import { NotModelled } from '../../pico/board/firmware/peripherals/bus.ts';
import { Profiler } from '../../pico/board/firmware/profiler.ts';
import { isFull } from '../../pico/board/firmware/ram-check.ts';
import { describeVariables } from '../../pico/board/firmware/variables.ts';
import { mismatchOf, viewOf, type Mismatch, type View } from './views.ts';

/** A wait is played in stretches that begin at this and grow, so that it can be given up. */
const FIRST_STRIDE_MS = 250;
const GROWTH = 1.25;
/** A stretch this long shows what the rest of its wait would cost. */
const TELLING_MS = 10_000;

export interface Emulator {
  parts: Part[];
  /** On ideal time. `onLetters` gets text in a built-in font, in place of the screen. */
  open(preamble: string[], onLetters: (text: string) => void): FirmwareDevice;
  /** The same build on the mock target. */
  createCopy(preamble: string[]): Device;
}

export class FirmwareDifference extends Error {
  constructor({ field, expected, actual }: Mismatch) {
    const [wanted, got] = [expected, actual].map((side) => JSON.stringify(side) ?? 'nothing');
    super(`Espruino differs from XState in "${field}":\n  XState:   ${wanted}\n  Espruino: ${got}`);
  }
}

export class OutOfRam extends Error {
  readonly failureKind = 'out of RAM';
}

class TooLong extends Error {}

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

/** The view after each step. No step stands for the power-on. */
function viewsOn(copy: Device, steps: (Step | undefined)[]): View[] {
  return steps.map((step) => {
    const letters = lettersInstead(() => (step ? perform(copy, step) : copy.powerOn()));
    return viewOf(copy, letters);
  });
}

function performWithin(device: FirmwareDevice, step: Step, allowance: number): void {
  const { cpu } = device.board;
  if (cpu.instructions > allowance) throw new TooLong();
  for (let left of act(device, step)) {
    for (let stride = FIRST_STRIDE_MS; left > stride; stride *= GROWTH) {
      const before = cpu.instructions;
      device.stride(stride);
      left -= stride;
      const ahead = stride < TELLING_MS ? 0 : ((cpu.instructions - before) / stride) * left;
      if (cpu.instructions + ahead > allowance) throw new TooLong();
    }
    device.advance(left);
  }
}

/** `allowance` is in the chip's instructions, so that the computer's speed decides nothing. */
export function playOnFirmware(emulator: Emulator, path: Path, allowance: number): Outcome {
  const { preamble } = path;
  const steps = [undefined, ...path.steps.map((it) => parseLine(it, undefined, emulator.parts))];
  const views = viewsOn(emulator.createCopy(preamble), steps);
  const letters: string[] = [];
  const device = emulator.open(preamble, (text) => letters.push(text));
  const profiler = new Profiler(device);
  const outcome = { agreed: -1, isCut: false };

  let played = 0;
  function play(): void {
    for (const [at, step] of steps.entries()) {
      played = at;
      if (step) performWithin(device, step, allowance);
      else device.powerOn();
      // A power cut would wipe the sign that the RAM ran out.
      if (steps[at + 1]?.type === 'power-cycle') device.checkMemory();
      const mismatch = mismatchOf(views[at], viewOf(device, letters.splice(0)));
      if (mismatch) throw new FirmwareDifference(mismatch);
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
          `It runs out of memory on the Pico, having used ${describeVariables(peak)}.\n${error.message}`,
        )
      : error;
    return { failure: { error: cause, path: { preamble, steps: path.steps.slice(0, played) } } };
  }

  let ending = {};
  try {
    try {
      play();
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
      outcome.isCut = true;
    }
    device.checkMemory();
  } catch (error) {
    ending = endingOf(error);
  }
  const used = { instructions: device.board.cpu.instructions, variables: profiler.peak.variables };
  device.close();
  return { ...outcome, ...ending, ...used };
}
