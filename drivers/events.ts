// Everything the hardware may tell a machine. The joystick sends all of it, to the console.

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
/** Counts clockwise from UP. */
export type Direction = number;
/** The bit of a Direction that is set for RIGHT and LEFT. */
export const HORIZONTAL = 1;

/** The stick was pushed, or is still held. */
export interface StickEvent {
  type: 'stick.up' | 'stick.right' | 'stick.down' | 'stick.left';
  direction: Direction;
  /** −1 for up and left, 1 for down and right: the way a list moves. */
  step: number;
  /** True for the repeats that follow while the stick is held. */
  repeat: boolean;
}

/** `press` comes when the button is let go, unless it was down long enough to be a `hold`. */
export type ButtonEvent = { type: 'button.press' } | { type: 'button.hold' };

export type InputEvent = StickEvent | ButtonEvent;
