import type { JoystickPort } from '../joystick.ts';
import { pin } from './pins.ts';
import type { Pins, StickAxes } from './wiring.ts';

function axis(name: string, inverted: boolean): () => number {
  // A bound native call skips the interpreter, and this runs at every poll.
  const read = analogRead.bind(undefined, pin(name));
  return inverted ? () => 1 - read() : read;
}

/** Two potentiometers, and a button that pulls its pin to ground. */
export function createJoystickPort(pins: Pins, axes: StickAxes): JoystickPort {
  const button = pin(pins.joystickButton);
  pinMode(button, 'input_pullup');
  return {
    x: axis(axes.swapped ? pins.joystickY : pins.joystickX, axes.invertX),
    y: axis(axes.swapped ? pins.joystickX : pins.joystickY, axes.invertY),
    isPressed: () => !digitalRead(button),
    onEdge: (callback) => setWatch(callback, button, true),
  };
}
