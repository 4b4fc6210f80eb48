// What the console and its screens tell each other. The joystick's events are in drivers/events.ts,
// and the snake and the sequence actor each have a list in their folder.

/** Console to dimmer: the player has done something, so wake the displays. */
export type WakeEvent = { type: 'wake' };

/**
 * Game to console: the run is lost or won, so save its score, and let no press leave it. Without a
 * `score`, the console takes the one that the game would finish with now.
 */
export type DecidedEvent = { type: 'decided'; score?: number };

/** Game to console: pass short presses on, though they would leave the game; or stop doing so. */
export type ClaimEvent = { type: 'claim'; isClaimed: boolean };

/** Parent to name entry: something else has been on the displays, so draw again. */
export type RedrawEvent = { type: 'redraw' };
