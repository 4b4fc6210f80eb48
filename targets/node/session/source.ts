import { sourceOf } from '../program/places.ts';

const BUILT_IN_FRAME = /[\\/](machines[\\/][^:\n]+\.ts):(\d+):\d+\)?$/m;

/** The line that an error came from: in the user's files, or else in one of the console's machines. */
export const lineOf = (error: unknown): string | undefined =>
  sourceOf(error) ??
  BUILT_IN_FRAME.exec(String((Object(error) as Error).stack))
    ?.slice(1)
    .join(':');
