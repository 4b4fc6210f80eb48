import type { Device, Frame } from '../device.ts';
import { CENTRE, STICK_POSITIONS, type DirectionName } from '../stick.ts';
import { checkLcd } from './expect.ts';
import { isPreamble, tooLate, type Step } from './step.ts';

/** A tap is on for this long, then off for as long. */
const TAP_MS = 40;
const LONG_PRESS_MS = 1000;

function push(device: Device, direction: DirectionName, ms: number): void {
  const [x, y] = STICK_POSITIONS[direction];
  device.setStick(x, y);
  device.advance(ms);
  device.setStick(CENTRE, CENTRE);
}

function press(device: Device, ms: number): void {
  device.setButton(true);
  device.advance(ms);
  device.setButton(false);
  device.advance(TAP_MS);
}

/** Does one step. Only `show` returns a frame. */
export function perform(device: Device, step: Step): Frame | undefined {
  if (isPreamble(step)) throw tooLate(step);
  switch (step.type) {
    case 'tap':
      push(device, step.direction, TAP_MS);
      device.advance(TAP_MS);
      break;
    case 'press':
      press(device, TAP_MS);
      break;
    case 'hold':
      press(device, LONG_PRESS_MS);
      break;
    case 'push':
      push(device, step.direction, step.ms);
      break;
    case 'wait':
      device.advance(step.ms);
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
