// Arguments that are places or counts. Espruino takes an infinity for 0, keeps the low 32 bits of a
// large number, and reads text in its own way.
import { numeric } from './operators.ts';

/** For a number or undefined. Espruino can be left to drop a fraction, and to take NaN for 0. */
export const bounded = (at: number): number => (at > 1e9 ? 1e9 : at < -1e9 ? -1e9 : at);

/** For any value. Undefined stays, since it asks for a default. */
export const asIndex = (at?: number): number =>
  at === (at! | 0) || at === undefined ? at! : bounded(numeric(at)) | 0;

export const asCount = (count?: number): number => (asIndex(count) > 0 ? asIndex(count) : 0);

/** An index that counts from the end if it is negative. It may be out of range. */
export const fromEnd = ({ length }: ArrayLike<unknown>, at = 0): number =>
  ((at = asIndex(at)) < 0 ? length : 0) + at;

/** The same, kept from 0 to the length. */
export const placeIn = (list: ArrayLike<unknown>, at?: number): number =>
  Math.min(list.length, Math.max(0, fromEnd(list, at)));
