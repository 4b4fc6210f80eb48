import type { Device, Frame } from '../device.ts';
import { gestureFor, makeMove, type Control, type Timing } from '../gestures.ts';
import { checkLcd } from './expect.ts';
import { isPreamble, ScenarioError, tooLate, type Step } from './step.ts';

/** A tap is on for this long, then off for as long. */
const TAP_MS = 40;
const LONG_PRESS_MS = 1000;

const NO_EVENTS = 'a board takes events only from its joystick. Use --target node.';

/** No wait is not the same as a wait of 0, which runs the timers that are due. */
const NO_WAIT = undefined;
type Wait = number | typeof NO_WAIT;

const TIMING: Timing<Wait> = {
  pushed: TAP_MS,
  centred: TAP_MS,
  pressed: TAP_MS,
  held: LONG_PRESS_MS,
  heldForBoot: NO_WAIT,
  released: TAP_MS,
  booted: NO_WAIT,
};

/** Yields each stretch of time that must pass, in milliseconds. */
type Timed<Result = void> = Generator<number, Result>;

function* work(device: Device, control: Control, timing: Timing<Wait> = TIMING): Timed {
  for (const { move, wait } of gestureFor(control, timing)) {
    makeMove(device, move);
    if (wait !== NO_WAIT) yield wait;
  }
}

/** Does one step, and leaves the passing of time to the caller. */
export function* act(device: Device, step: Step): Timed<Frame | undefined> {
  if (isPreamble(step)) throw tooLate(step);
  switch (step.type) {
    case 'tap':
      yield* work(device, step.direction);
      break;
    case 'press':
    case 'hold':
    case 'power-cycle':
      yield* work(device, step.type);
      break;
    case 'push':
      yield* work(device, step.direction, { ...TIMING, pushed: step.ms, centred: NO_WAIT });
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
    case 'event':
      if (!device.send) throw new ScenarioError(NO_EVENTS, step.line);
      device.send(step.event);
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
