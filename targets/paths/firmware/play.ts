// Plays one path on the emulated firmware, beside what XState showed on it.
import { UserError } from '../../../tools/errors/user-error.ts';
import type { Failure } from '../../../tools/explorer/search.ts';
import type { Path } from '../../../tools/explorer/subject.ts';
import type { Device } from '../../node/device.ts';
import type { MockDevice } from '../../node/mock-device.ts';
import type { Part } from '../../node/parts/part.ts';
import { Mistake } from '../../node/parts/words.ts';
import { parseLine, ScenarioError, type Step } from '../../node/scenario/parse.ts';
import { act, perform } from '../../node/scenario/perform.ts';
import { NOMINAL_LSI_HERTZ } from '../../pico/board/firmware/board.ts';
import type { FirmwareDevice } from '../../pico/board/firmware/device.ts';
import { NotModelled } from '../../pico/board/firmware/peripherals/bus.ts';
import { Profiler } from '../../pico/board/firmware/profiler.ts';
import { isFull } from '../../pico/board/firmware/ram-check.ts';
import { describeVariables } from '../../pico/board/firmware/variables.ts';
import { catchUp, withOtherTiming, type Course } from './timing.ts';
import { mismatchesOf, viewerOf, type Mismatch } from './views.ts';

/** A wait is played in stretches that begin at this and grow, so that it can be given up. */
const FIRST_STRIDE_MS = 250;
const GROWTH = 1.25;
/** A stretch this long shows what the rest of its wait would cost. */
const TELLING_MS = 10_000;
/** Espruino's clock is a little out even when the chip's slow clock is true. */
const LEAST_DRIFT = 0.001;

export interface Emulator {
  parts: Part[];
  lsiHertz?: number;
  open(preamble: string[]): FirmwareDevice;
  /** The same build on the mock target. Without it, only errors and RAM are looked for. */
  createCopy?: (preamble: string[]) => Device & MockDevice;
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
  /** Timing took the two sides to different states. */
  hasParted: boolean;
  loose: string[];
  /** It was given up for want of time. */
  isCut: boolean;
  /** Why the emulator could not go on. */
  obstacle?: string;
  failure?: Failure;
  instructions: number;
  variables: number;
}

function courseOf(
  copy: Device & MockDevice,
  steps: Course['steps'],
  lsiHertz = NOMINAL_LSI_HERTZ,
): Course {
  const look = viewerOf(copy);
  const timesMs: number[] = [];
  const views = steps.map((step) => {
    if (step) perform(copy, step);
    else copy.powerOn();
    timesMs.push(copy.clock.now());
    return look();
  });
  const drift = LEAST_DRIFT + 2 * Math.abs(lsiHertz / NOMINAL_LSI_HERTZ - 1);
  return { steps, views, timesMs, drift, loose: new Set() };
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
  const { parts, createCopy } = emulator;
  const { preamble } = path;
  const steps = [undefined, ...path.steps.map((line) => parseLine(line, undefined, parts))];
  const course = createCopy && courseOf(createCopy(preamble), steps, emulator.lsiHertz);
  const device = emulator.open(preamble);
  const { board } = device;
  const profiler = new Profiler(device);
  const look = viewerOf(device);
  const outcome = { agreed: -1, hasParted: false, isCut: false };
  const workMs: number[] = [];
  const awakeMs = (): number => board.ms - board.sleptMs;

  function compare(course: Course, at: number): void {
    const { views, loose } = course;
    const view = catchUp(device, look, course, at, workMs[at] + (workMs[at - 1] ?? 0));
    if (mismatchesOf(views[at], view, loose).length) {
      const others = withOtherTiming(() => createCopy!(preamble), course, workMs);
      const mismatches = mismatchesOf(views[at], view, loose, others);
      // All else follows from the state, so that alone is judged if it differs.
      const inState = mismatches.filter(({ field }) => field === 'state');
      const real = (inState.length ? inState : mismatches).find((each) => !each.isExplained);
      if (real && others.length) throw new FirmwareDifference(real);
      outcome.hasParted = !!real || inState.length > 0;
      if (outcome.hasParted) return;
      for (const { field } of mismatches) loose.add(field);
    }
    outcome.agreed = at;
  }

  let played = 0;
  function play(): void {
    for (const [at, step] of steps.entries()) {
      const before = awakeMs();
      played = at;
      if (step) performWithin(device, step, allowance);
      else device.powerOn();
      workMs.push(awakeMs() - before);
      // A power cut would wipe the sign that the RAM ran out.
      if (steps[at + 1]?.type === 'power-cycle') device.checkMemory();
      if (course && !outcome.hasParted) compare(course, at);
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
  const used = { instructions: board.cpu.instructions, variables: profiler.peak.variables };
  device.close();
  return { ...outcome, ...ending, ...used, loose: [...(course?.loose ?? [])] };
}
