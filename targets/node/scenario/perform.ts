import type { Device, Frame } from '../device.ts';
import { CENTRE, STICK_POSITIONS, type DirectionName } from '../stick.ts';
import { checkLcd } from './expect.ts';
import { isPreamble, tooLate, type Step } from './step.ts';

/** A tap is on for this long, then off for as long. */
const TAP_MS = 40;
const LONG_PRESS_MS = 1000;

/** Yields each stretch of time that must pass, in milliseconds. */
type Timed<Result = void> = Generator<number, Result>;

function* push(device: Device, direction: DirectionName, ms: number): Timed {
  const [x, y] = STICK_POSITIONS[direction];
  device.setStick(x, y);
  yield ms;
  device.setStick(CENTRE, CENTRE);
}

function* press(device: Device, ms: number): Timed {
  device.setButton(true);
  yield ms;
  device.setButton(false);
  yield TAP_MS;
}

/** Does one step, and leaves the passing of time to the caller. */
export function* act(device: Device, step: Step): Timed<Frame | undefined> {
  if (isPreamble(step)) throw tooLate(step);
  switch (step.type) {
    case 'tap':
      yield* push(device, step.direction, TAP_MS);
      yield TAP_MS;
      break;
    case 'press':
      yield* press(device, TAP_MS);
      break;
    case 'hold':
      yield* press(device, LONG_PRESS_MS);
      break;
    case 'push':
      yield* push(device, step.direction, step.ms);
      break;
    case 'wait':
      yield step.ms;
      break;
    case 'stick':
      device.setStick(step.x, step.y);
      break;
    case 'button':
      device.setButton(step.pressed);
      break;
    case 'power-cycle':
      device.powerOn();
      break;
    case 'fault':
      device.fault();
      break;
    case 'expect':
      checkLcd(device.frame(), step);
      break;
    case 'show':
      return device.frame();
  }
  return undefined;
}

/** Does one step. Only `show` returns a frame. */
export function perform(device: Device, step: Step): Frame | undefined {
  for (const acting = act(device, step); ;) {
    const { done, value } = acting.next();
    if (done) return value;
    device.advance(value);
  }
}
