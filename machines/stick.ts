// How a chart reads the stick.
import type { Direction, StickEvent } from '../drivers/events.ts';

/** A guard that turns away the repeats of a stick that is still held. */
export const isNewPush = ({ event }: { event: { type: string; repeat?: boolean } }): boolean =>
  !event.repeat;

/** As `params`: −1 for up and left, 1 for down and right. */
export const stickStep = ({ event }: { event: StickEvent }): number => event.step;

/** As `params`: the way that the stick was pushed. */
export const stickDirection = ({ event }: { event: StickEvent }): Direction => event.direction;
