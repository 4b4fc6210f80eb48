// What a hand would do to the console in place of each key.
import { DEBOUNCE_MS, HOLD_MS, POLL_MS } from '../../drivers/joystick.ts';
import type { Device } from './device.ts';
import { CENTRE, STICK_POSITIONS, type DirectionName } from './stick.ts';

export type Control = DirectionName | 'press' | 'hold' | 'power-cycle' | 'power-cycle-held';

/** One movement, and the time that the drivers need to notice it. */
export interface Move {
  make: (device: Device) => void;
  ms: number;
  /** The time passes at once, ahead of the wall clock, so that the answer is instant. */
  rushed?: boolean;
}

const buttonDown: Move['make'] = (device) => device.setButton(true);
const release: Move = { make: (device) => device.setButton(false), ms: DEBOUNCE_MS, rushed: true };
const boot: Move = { make: (device) => device.powerOn(), ms: POLL_MS };

export function gestureFor(control: Control): Move[] {
  switch (control) {
    case 'press':
      return [{ make: buttonDown, ms: DEBOUNCE_MS, rushed: true }, release];
    case 'hold':
      // Rushing this would run a game on for most of a second, unseen.
      return [{ make: buttonDown, ms: DEBOUNCE_MS + HOLD_MS }, release];
    case 'power-cycle':
      return [boot];
    case 'power-cycle-held':
      return [{ make: buttonDown, ms: 0 }, boot, release];
    default: {
      const [x, y] = STICK_POSITIONS[control];
      return [
        { make: (device) => device.setStick(x, y), ms: POLL_MS, rushed: true },
        { make: (device) => device.setStick(CENTRE, CENTRE), ms: POLL_MS },
      ];
    }
  }
}
