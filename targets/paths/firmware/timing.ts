// Work takes time on a board and none on the mock target. So a board is let catch up, and where it
// still differs, the path is played on the mock target with work that takes time, to see what that changes.
import { createRandom, fractionFrom } from '../../../drivers/random.ts';
import type { Device } from '../../node/device.ts';
import type { MockDevice } from '../../node/mock-device.ts';
import type { Step } from '../../node/scenario/parse.ts';
import { act } from '../../node/scenario/perform.ts';
import { mismatchesOf, viewerOf, type View } from './views.ts';

/** A board's timers may be this late though it has done no work. */
const SLACK_MS = 4;
/** The shares of its slack after which a device is looked at again. */
const LOOKS = [1 / 16, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];
/** The shares of the board's longest work that a run's timers may be late by. */
const SCALES = [1 / 64, 1 / 16, 1 / 4, 1];
const RUNS = 32;
/** A board's clock goes in steps, so a timer may also seem early. */
const EARLY_MS = 0.5;
/** The mock target's time of day begins at 0, and a Pico's here, up to a second before its program does. */
const BOARD_EPOCH_MS = Date.UTC(2000, 0);
const BOOT_MS = 1000;

/** A path as the mock target played it. Each list begins with the power-on. */
export interface Course {
  steps: (Step | undefined)[];
  views: View[];
  timesMs: number[];
  /** The share by which the board's clock may be fast or slow. */
  drift: number;
  /** The fields that timing has been seen to change. */
  loose: Set<string>;
}

/** After a wait, gives a device that is behind up to twice as long as work and drift can have cost it. Gives its nearest view. */
export function catchUp(
  device: Device,
  look: () => View,
  { steps, views, timesMs, drift, loose }: Course,
  at: number,
  workMs: number,
): View {
  const distanceOf = (view: View): number => {
    const mismatches = mismatchesOf(views[at], view, loose);
    return mismatches.some(({ field }) => field === 'state') ? Infinity : mismatches.length;
  };
  let nearest = look();
  for (const share of steps[at]?.type === 'wait' ? LOOKS : []) {
    if (!distanceOf(nearest)) break;
    device.advance(share * (workMs + SLACK_MS + drift * timesMs[at]));
    const view = look();
    if (distanceOf(view) < distanceOf(nearest)) nearest = view;
  }
  return nearest;
}

/** `workMs` is how long the board worked in each step so far. Gives the last step's view in each run. */
export function withOtherTiming(
  create: () => Device & MockDevice,
  course: Course,
  workMs: number[],
): View[] {
  const generator = createRandom(1);
  const random = (): number => fractionFrom(generator);
  const longest = Math.max(SLACK_MS, ...workMs.slice(1));

  function play(scale: number): View {
    const device = create();
    const look = viewerOf(device);
    device.clock.epochMs = BOARD_EPOCH_MS + random() * BOOT_MS;
    const rate = Math.max(0, 1 + course.drift * (2 * random() - 1));
    const late = [0];
    device.clock.lateness = () => {
      const ms = random() * (longest * scale + EARLY_MS) - EARLY_MS;
      late[0] += Math.max(0, ms);
      return ms;
    };
    let view!: View;
    workMs.forEach((ms, at) => {
      late.unshift(0);
      const step = course.steps[at];
      if (step) for (const waitMs of act(device, step)) device.advance(waitMs * rate);
      else device.powerOn();
      // A board's step lasts until its work is done. That of a wait is mostly inside it.
      device.advance(random() * ms * (step?.type === 'wait' ? scale : 2));
      view = catchUp(device, look, course, at, late[0] + late[1]);
    });
    return view;
  }

  return Array.from({ length: RUNS }, (_, run) => SCALES[run % SCALES.length]).flatMap((scale) => {
    try {
      return play(scale);
    } catch {
      // The board has not failed, so this run is not like it.
      return [];
    }
  });
}
