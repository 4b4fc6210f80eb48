import type { JoystickPort } from '../../../drivers/joystick.ts';
import { CENTRE } from '../stick.ts';

/** Two potentiometers and a switch, which stay where they are put. */
export class MockJoystick implements JoystickPort {
  #x = CENTRE;
  #y = CENTRE;
  #pressed = false;
  #onEdge?: (pressed: boolean, ms: number) => void;

  constructor(private readonly now: () => number) {}

  readonly x = (): number => this.#x;
  readonly y = (): number => this.#y;
  readonly isPressed = (): boolean => this.#pressed;
  /** There is one listener, so each boot replaces the last one's. */
  readonly onEdge: JoystickPort['onEdge'] = (callback) => void (this.#onEdge = callback);

  setStick(x: number, y: number): void {
    this.#x = x;
    this.#y = y;
  }

  setButton(pressed: boolean): void {
    if (pressed === this.#pressed) return;
    this.#pressed = pressed;
    this.#onEdge?.(pressed, this.now());
  }
}
