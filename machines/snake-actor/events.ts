// What a snake game and its snake tell each other.

/** Game to snake: from now on, take a step each `period` milliseconds. */
export type PaceEvent = { type: 'pace'; period: number };

/** Snake to game. */
export type SnakeEvent =
  /** It has eaten, so score the meal. */
  | { type: 'meal' }
  /** It has hit something, and will finish after a pause. */
  | { type: 'end.crash' }
  /** It has filled the board, and will finish after a pause. */
  | { type: 'end.full' };
