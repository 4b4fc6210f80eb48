// What the console and its screens tell each other. The joystick's events are in drivers/events.ts,
// and the snake and the sequence actor each have a list in their folder.

/** Console to dimmer: the player has done something, so wake the displays. */
export type StirEvent = { type: 'stir' };

/** Game to console: the run is lost or won, so no press may leave it and lose the score. */
export type DecidedEvent = { type: 'decided' };

/** Parent to name entry: something else has been on the displays, so draw again. */
export type RedrawEvent = { type: 'redraw' };
