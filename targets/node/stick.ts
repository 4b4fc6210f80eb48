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

export type StickInput = DirectionName | 'centre';

const DEAD_ZONE = 0.09;

/** The machines know only four directions, so a trembling thumb need not fill the input log. */
export function snap(x: number, y: number): StickInput {
  const [across, down] = [x - CENTRE, y - CENTRE];
  if (Math.max(Math.abs(across), Math.abs(down)) <= DEAD_ZONE) return 'centre';
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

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
