// What only typed arrays have.
import { asIndex } from './indices.ts';
import { toList } from './iterate.ts';
import { asNumbers } from './maths.ts';
import { clamp } from './members.ts';
import { numeric } from './operators.ts';
import { isList } from './search.ts';
import type { List, Visit } from './types.ts';

/** An empty one with wide items reads 0 at any index, unless it starts further into its buffer. */
export const soundIfEmpty = <T extends ArrayLike<unknown> & { buffer?: unknown }>(list: T): T =>
  list.length || list[0] !== 0
    ? list
    : new (list.constructor as new (...from: unknown[]) => T)(list.buffer, 8);

/** For a function that gives numbers. */
export const mapTyped = (list: Uint8Array, change: () => number): Uint8Array =>
  soundIfEmpty(list.map(change));

/** For numbers. Espruino's would reach beyond either end. */
export function subarrayWithin(list: Uint8Array, start: number, end: number): Uint8Array {
  const size = list.length;
  const part = list.subarray(
    start > size ? size : start < -size ? -size : start,
    end > size ? size : end < -size ? -size : end,
  );
  return part.length ? part : soundIfEmpty(part);
}

export const subarray = (list: Uint8Array, start = 0, end = list.length): Uint8Array =>
  subarrayWithin(list, asIndex(start), asIndex(end));

/** For a list of numbers and a number. Espruino's drops what does not fit. */
export function setWithin(list: Uint8Array, items: number[], at = 0): void {
  if (at <= -1 || at + items.length >= list.length + 1) throw new Error('Out of bounds');
  list.set(items, at);
}

/** What `list` has to be given to store `value`. */
export const itemFor = (list: unknown, value: unknown): number =>
  list instanceof Uint8ClampedArray ? clamp(numeric(value)) : numeric(value);

/** Espruino's own `slice` fills empty slots, which would otherwise be 0 in an array of floats. */
const numbersOf = (items: unknown): number[] =>
  asNumbers(isList(items) ? [].slice.call(items) : toList(items));

export const mapConverting = (list: List, change: Visit): List =>
  soundIfEmpty(list.map((item, at) => itemFor(list, change(item, at, list))));

export const clampedSource = (source?: ArrayBuffer): unknown => {
  const given = source && isList(source) ? numbersOf(source) : typedSource(source);
  return Array.isArray(given) ? (given as number[]).map(clamp) : given;
};

export const setItems = (list: Uint8Array, items: unknown[], at = 0): void =>
  setWithin(
    list,
    list instanceof Uint8ClampedArray ? numbersOf(items).map(clamp) : numbersOf(items),
    asIndex(at),
  );

/** The first argument of a typed array's constructor. */
export const typedSource = (source?: ArrayBuffer): unknown =>
  !source || typeof source !== 'object'
    ? asIndex((source ?? 0) as number)
    : source.byteLength === undefined
      ? numbersOf(source)
      : source;
