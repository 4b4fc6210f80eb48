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
