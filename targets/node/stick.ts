import type { InputEvent } from '../../drivers/events.ts';

export const CENTRE = 0.5;

/** The x and y of a stick that is pushed all the way. */
export const STICK_POSITIONS = {
  up: [CENTRE, 0],
  right: [1, CENTRE],
  down: [CENTRE, 1],
  left: [0, CENTRE],
} as const;

export type DirectionName = keyof typeof STICK_POSITIONS;

export const isDirection = (word: string): word is DirectionName =>
  Object.hasOwn(STICK_POSITIONS, word);

/** In the order of `Direction`. */
const STICK_EVENTS = ['stick.up', 'stick.right', 'stick.down', 'stick.left'] as const;

/** The event as the joystick would send it, if it has one of that name. */
export function inputEventNamed(name: string, repeat = false): InputEvent | undefined {
  if (name === 'button.press' || name === 'button.hold') return { type: name };
  const direction = STICK_EVENTS.findIndex((type) => type === name);
  if (direction < 0) return undefined;
  const step = /up|left/.test(name) ? -1 : 1;
  return { type: STICK_EVENTS[direction], direction, step, repeat };
}
