// Which part of library/ stands in for which built-in.
import type { Part } from './link.ts';

/** Globals and their static members. */
export const SUPPLIED_GLOBALS: ReadonlyMap<string, Part> = new Map(
  Object.entries({
    RangeError: 'SuppliedRangeError',
    Promise: 'SuppliedPromise',
    'Promise.all': 'all',
    'Promise.allSettled': 'allSettled',
    'Promise.any': 'any',
    'Promise.race': 'race',
    'Promise.reject': 'reject',
    'Promise.resolve': 'resolve',
  } as const),
);
