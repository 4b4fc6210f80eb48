// The controls as a scenario works them on a touch screen, where nothing is polled.
import type { InputEvent } from '../../../drivers/events.ts';
import { FIRST_REPEAT_MS, HOLD_MS, REPEAT_MS } from '../../../drivers/joystick.ts';
import type { Timers } from '../../../drivers/timers.ts';
import { inputEventNamed, snap, type StickInput } from '../stick.ts';

/** A hold is a press of the side button, which the firmware takes this long to believe. */
export const SIDE_BUTTON_MS = 25;

export class MockTouch {
  #stick: StickInput = 'centre';
  #isPressed = false;
  #repeater = 0;
  #holder = 0;
  #send?: (event: InputEvent) => void;

  constructor(private readonly timers: Timers) {}

  /** There is one listener, and whatever is held now sends it nothing. */
  watch(send: (event: InputEvent) => void): void {
    this.#send = send;
    this.#repeater = this.#holder = 0;
  }

  setStick(x: number, y: number): void {
    const stick = snap(x, y);
    if (stick === this.#stick) return;
    this.#stick = stick;
    this.timers.clearTimeout(this.#repeater);
    if (stick !== 'centre') this.#push(false);
  }

  setButton(pressed: boolean): void {
    if (pressed === this.#isPressed) return;
    this.#isPressed = pressed;
    const { timers } = this;
    const isTap = !!this.#holder;
    timers.clearTimeout(this.#holder);
    this.#holder = pressed ? timers.setTimeout(() => this.#hold(), HOLD_MS) : 0;
    if (!isTap) return;
    // The finger has to leave its swipe.
    timers.clearTimeout(this.#repeater);
    this.#send?.({ type: 'button.press' });
  }

  #push(repeat: boolean): void {
    const wait = repeat ? REPEAT_MS : FIRST_REPEAT_MS;
    this.#repeater = this.timers.setTimeout(() => this.#push(true), wait);
    this.#send?.(inputEventNamed(`stick.${this.#stick}`, repeat)!);
  }

  #hold(): void {
    this.#holder = 0;
    this.timers.setTimeout(() => this.#send?.({ type: 'button.hold' }), SIDE_BUTTON_MS);
  }
}
