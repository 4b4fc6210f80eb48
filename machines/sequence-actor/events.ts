// What a memory game and its sequence actor tell each other.

/** Game to sequence actor. */
export type RoundEvent =
  /** The player has chosen this pad or tile. */
  | { type: 'pick'; item: number }
  /** A dialog has opened, so stop playing back. */
  | { type: 'pause' }
  /** The dialog has closed, so play back from the start, or go on checking. */
  | { type: 'resume' };

/** Sequence actor to game, which does the drawing. */
export type SequenceEvent =
  /** Light this pad or tile, or NONE of them. */
  | { type: 'light'; item: number }
  /** The playback is over, so take the player's picks. */
  | { type: 'yourTurn' };
