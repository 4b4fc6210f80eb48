// What a hand does to the console for each control. Whoever uses a gesture supplies its timing.
import type { ConsoleDevice } from './device.ts';
import { CENTRE, STICK_POSITIONS, type DirectionName } from './stick.ts';

export type Control = DirectionName | 'press' | 'hold' | 'power-cycle' | 'power-cycle-held';

export type Move = DirectionName | 'centre' | 'button down' | 'button up' | 'power-cycle';

/** The wait after each kind of move. */
export interface Timing<Wait> {
  pushed: Wait;
  centred: Wait;
  pressed: Wait;
  /** The button is down for a long press. */
  held: Wait;
  /** The button is down, and the power is about to be cycled. */
  heldForBoot: Wait;
  released: Wait;
  booted: Wait;
}

export type Gesture<Wait> = { move: Move; wait: Wait }[];

export function gestureFor<Wait>(control: Control, timing: Timing<Wait>): Gesture<Wait> {
  const release = { move: 'button up', wait: timing.released } as const;
  const boot = { move: 'power-cycle', wait: timing.booted } as const;
  switch (control) {
    case 'press':
      return [{ move: 'button down', wait: timing.pressed }, release];
    case 'hold':
      return [{ move: 'button down', wait: timing.held }, release];
    case 'power-cycle':
      return [boot];
    case 'power-cycle-held':
      return [{ move: 'button down', wait: timing.heldForBoot }, boot, release];
    default:
      return [
        { move: control, wait: timing.pushed },
        { move: 'centre', wait: timing.centred },
      ];
  }
}

export function makeMove(device: ConsoleDevice, move: Move): void {
  switch (move) {
    case 'power-cycle':
      return device.powerOn();
    case 'button down':
    case 'button up':
      return device.setButton(move === 'button down');
    case 'centre':
      return device.setStick(CENTRE, CENTRE);
    default: {
      const [x, y] = STICK_POSITIONS[move];
      return device.setStick(x, y);
    }
  }
}
