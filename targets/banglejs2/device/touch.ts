// The touch screen as a joystick. A swipe counts as soon as the finger has moved, without waiting for
// it to lift, and a finger that stays down is a stick that is held.
import { DOWN, LEFT, RIGHT, UP } from '../../../drivers/events.ts';
import type { Direction, InputEvent, StickEvent } from '../../../drivers/events.ts';
import { FIRST_REPEAT_MS, REPEAT_MS } from '../../../drivers/joystick.ts';
import { bangle, now, type Finger } from './bangle.ts';

// The screen has about 7.5 pixels a millimetre.
const PUSH_PIXELS = 16;
/** Further, so that a swipe that curves is still one swipe. */
const TURN_PIXELS = 28;
/** A press leaves some games, so a swipe that fell short must not be taken for one. */
const TAP_PIXELS = 10;

/** The touch controller may name a gesture just after the finger has lifted. */
const AFTERTHOUGHT_MS = 30;
const LONG_TOUCH = 2;
const NONE = -1;

const directionOf = (dx: number, dy: number): Direction =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;

/** Returns a function that forgets the finger. */
export function watchTouches(send: (event: InputEvent) => void): () => void {
  /** Where the finger landed, or last went far enough to count. */
  let from: Finger | undefined;
  let held = NONE;
  let hasMoved = false;
  let liftedAt = -Infinity;
  let repeater = 0;

  function tell(repeat: boolean): void {
    if (repeater) clearTimeout(repeater);
    repeater = from
      ? (setTimeout(tell, repeat ? REPEAT_MS : FIRST_REPEAT_MS, true) as unknown as number)
      : 0;
    const type = ('stick.' + ['up', 'right', 'down', 'left'][held]) as StickEvent['type'];
    send({ type, direction: held, step: held === UP || held === LEFT ? -1 : 1, repeat });
  }

  function push(direction: Direction): void {
    if (direction === held) return;
    held = direction;
    hasMoved = true;
    tell(false);
  }

  function letGo(): void {
    if (repeater) clearTimeout(repeater);
    repeater = 0;
    from = undefined;
    held = NONE;
    hasMoved = false;
  }

  const isAfterthought = (): boolean => !from && Math.abs(now() - liftedAt) < AFTERTHOUGHT_MS;

  bangle.on('drag', (finger) => {
    if (from) {
      const dx = finger.x - from.x;
      const dy = finger.y - from.y;
      const reach = Math.max(Math.abs(dx), Math.abs(dy));
      if (reach > TAP_PIXELS) hasMoved = true;
      if (reach >= (held === NONE ? PUSH_PIXELS : TURN_PIXELS)) {
        from = finger;
        push(directionOf(dx, dy));
      }
    } else from = finger;
    if (finger.b) return;
    if (hasMoved) liftedAt = now();
    letGo();
  });

  // While the program is busy, the firmware keeps only a finger's last position, but also its gesture.
  bangle.on('swipe', (right, down) => {
    if (held === NONE && !isAfterthought()) push(directionOf(right, down));
  });

  // A long touch does nothing, since a thumb may rest on the screen between swipes.
  bangle.on('touch', (_, touch) => {
    if (!hasMoved && !isAfterthought() && touch.type !== LONG_TOUCH) send({ type: 'button.press' });
  });

  return letGo;
}
