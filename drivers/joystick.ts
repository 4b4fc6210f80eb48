import { DOWN, LEFT, RIGHT, UP, type InputEvent, type StickEvent } from './events.ts';
import type { Timers } from './timers.ts';

export interface JoystickPort {
  /** From 0 at the left or the top to 1. */
  x: () => number;
  y: () => number;
  /** Set by a reading that was kept from earlier, if newer ones are waiting. */
  isBehind?: boolean;
  /** Set by a reading that was given before, which must not count as time passing. */
  isStale?: boolean;
  isPressed: () => boolean;
  /** Calls back at each edge of the button, bounces included, with the time at which it came. */
  onEdge: (callback: (pressed: boolean, ms: number) => void) => void;
}

export const POLL_MS = 30;
export const DEBOUNCE_MS = 10;
export const HOLD_MS = 800;
const POLLS_TO_FIRST_REPEAT = 15;
const POLLS_BETWEEN_REPEATS = 5;
export const FIRST_REPEAT_MS = POLLS_TO_FIRST_REPEAT * POLL_MS;
export const REPEAT_MS = POLLS_BETWEEN_REPEATS * POLL_MS;

// Some sticks travel only 0.13 from the centre, so every threshold is below that.
const PUSHED = 0.09;
const RELEASED = 0.06;
const LARGEST_OFFSET = 0.085;
/** How far the other axis must lead before a held stick counts as rolled round to it. */
const ROLLED = 0.04;

const MIDDLE = 0.5;

const isOffCentre = (reading: number): boolean => Math.abs(reading - MIDDLE) > LARGEST_OFFSET;

export const whatIsHeld = (port: JoystickPort): { buttonHeld: boolean; stickHeld: boolean } => ({
  buttonHeld: port.isPressed(),
  stickHeld: isOffCentre(port.x()) || isOffCentre(port.y()),
});

/** An axis that is far from the middle at boot is held or stuck, and reads as at rest until it is not. */
const quietUntilCentred = (read: () => number, onCentred: () => void) => (): number => {
  if (!isOffCentre(read())) onCentred();
  return MIDDLE;
};

type Send = (event: InputEvent) => void;

/** Returns its poll. */
function watchStick(port: JoystickPort, timers: Timers, send: Send): () => void {
  let { x, y } = port;
  let centreX = x();
  let centreY = y();
  if (isOffCentre(centreX)) {
    centreX = MIDDLE;
    x = quietUntilCentred(x, () => (x = port.x));
  }
  if (isOffCentre(centreY)) {
    centreY = MIDDLE;
    y = quietUntilCentred(y, () => (y = port.y));
  }
  let isHeld = false;
  let held = UP;
  let pollsToRepeat = 0;
  let dx = 0;
  let dy = 0;

  const follow = (): void => {
    const across = Math.abs(dx);
    const along = Math.abs(dy);
    const reach = Math.max(across, along);
    const heldReach = isHeld ? [-dy, dx, dy, -dx][held] : 0;
    const repeat = heldReach > RELEASED && heldReach + ROLLED > reach;
    const { isStale } = port;
    port.isStale = false;
    if (!repeat) {
      isHeld = reach > PUSHED;
      if (!isHeld) return;
      held = across > along ? (dx > 0 ? RIGHT : LEFT) : dy > 0 ? DOWN : UP;
      pollsToRepeat = POLLS_TO_FIRST_REPEAT;
    } else if (isStale || --pollsToRepeat) return;
    else pollsToRepeat = POLLS_BETWEEN_REPEATS;
    const type = ('stick.' + ['up', 'right', 'down', 'left'][held]) as StickEvent['type'];
    send({ type, direction: held, step: held === UP || held === LEFT ? -1 : 1, repeat });
  };

  // This runs all the time, so a stick at rest gets no further than here.
  const poll = (): void => {
    'jit';
    do {
      port.isBehind = false;
      if ((dx = x() - centreX) * dx + (dy = y() - centreY) * dy > PUSHED * PUSHED || isHeld)
        follow();
    } while (port.isBehind);
  };
  timers.setInterval(poll, POLL_MS);
  return poll;
}

/** Goes by the edges' own levels and times, since long work can hold up both them and the timers. */
function watchButton(port: JoystickPort, timers: Timers, send: Send, pollStick: () => void): void {
  let wasPressed = port.isPressed();
  let isPressed = wasPressed;
  let edgeAt = 0;
  let pressedAt = 0;
  let bounceTimer: number | undefined;
  let holdTimer: number | undefined;

  const settle = (): void => {
    bounceTimer = undefined;
    if (wasPressed === isPressed) return;
    wasPressed = isPressed;
    if (wasPressed) {
      pressedAt = edgeAt;
      holdTimer = timers.setTimeout(() => {
        holdTimer = undefined;
        send({ type: 'button.hold' });
      }, HOLD_MS);
    } else if (holdTimer) {
      timers.clearTimeout(holdTimer);
      holdTimer = undefined;
      send({ type: edgeAt - pressedAt < HOLD_MS ? 'button.press' : 'button.hold' });
    }
  };

  port.onEdge((pressed, ms) => {
    if (bounceTimer) {
      timers.clearTimeout(bounceTimer);
      if (ms - edgeAt >= DEBOUNCE_MS) {
        settle();
        // Espruino runs no timer while edges are waiting, so the stick gets its turn here.
        pollStick();
      }
    }
    isPressed = pressed;
    edgeAt = ms;
    bounceTimer = timers.setTimeout(settle, DEBOUNCE_MS);
  });
}

/** Turns readings into events. Whatever is held at boot sends nothing until it is let go. */
export function watchJoystick(port: JoystickPort, timers: Timers, send: Send): void {
  watchButton(port, timers, send, watchStick(port, timers, send));
}
