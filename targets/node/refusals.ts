// A chart may handle a refused try at real I/O like any error, so the user is told of it besides.
import { withPlace } from './program/places.ts';

/** The first of each sort, by its message. */
export type Refusals = Map<string, Error>;

export function noteRefusal(refusals: Refusals, error: Error): void {
  if (!refusals.has(error.message)) refusals.set(error.message, error);
}

/** As warnings, but for those that have been `said`. */
export const refusalsIn = (refusals: Refusals | undefined, said = ''): string[] =>
  [...(refusals ?? [])].flatMap(([text, error]) =>
    said.includes(text) ? [] : withPlace(text, error),
  );
