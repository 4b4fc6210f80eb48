import { HOLD_MS } from '../../../drivers/joystick.ts';
import { LONGEST_GAP_MS } from '../../../tools/debugger/pace.ts';
import type { StickInput } from '../stick.ts';

/** What the player holds now, timed by the wall clock. A replayed past may not agree with it. */
export class Grip {
  stick: StickInput = 'centre';
  pressed = false;
  #pressedMs = 0;

  /** The driver is timing a repeat or a long press, which a fast clock would bring too soon. */
  get isTimed(): boolean {
    return this.stick !== 'centre' || this.#isUndecided;
  }

  get #isUndecided(): boolean {
    return this.pressed && this.#pressedMs < HOLD_MS;
  }

  /** Returns false if that was held already. */
  change({ stick = this.stick, pressed = this.pressed }: Partial<Grip>): boolean {
    if (stick === this.stick && pressed === this.pressed) return false;
    if (!pressed) this.#pressedMs = 0;
    this.stick = stick;
    this.pressed = pressed;
    return true;
  }

  /** Returns true at the moment that a press becomes a long one. */
  elapse(wallMs: number): boolean {
    if (!this.#isUndecided) return false;
    // After a stall, the release may be waiting unread.
    this.#pressedMs += Math.min(wallMs, LONGEST_GAP_MS);
    return !this.#isUndecided;
  }
}
