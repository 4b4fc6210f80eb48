// The methods that copy, cut and join lists. Espruino's close up empty slots or fill them.
import { asCount, asIndex, placeIn } from './indices.ts';
import { numeric } from './operators.ts';
import { itemFor, soundIfEmpty } from './typed-arrays.ts';
import type { List } from './types.ts';

/** Adds empty slots. Espruino cannot assign to `length`. */
export function lengthen(list: List, length: number): List {
  if (list.length < length) {
    list[length - 1] = 0;
    // eslint-disable-next-line @typescript-eslint/no-array-delete
    delete list[length - 1];
  }
  return list;
}

export function setLength(list: List, length: number): number {
  if (!Array.isArray(list)) Object.assign(list, { length });
  else if (numeric(length) !== numeric(length) >>> 0) throw new Error('Invalid array length');
  else lengthen(list, numeric(length)).splice(asIndex(length));
  return length;
}

/** Adds part of `source` to the end of `list`, with its empty slots. */
function append(list: List, source: List, start: number, end: number): List {
  const shift = list.length - start;
  source.forEach((item, at) => at >= start && at < end && (list[at + shift] = item));
  return lengthen(list, end + shift);
}

/** A quick test, which an item that is undefined passes too. */
export const mayHaveGaps = (list: List): boolean => Array.isArray(list) && list.includes(undefined);

/** Espruino's `slice` and `filter` give plain arrays for typed ones. */
export const inKindOf = (list: List, items: List): List =>
  list.subarray
    ? soundIfEmpty(list.subarray(0, items.length).map((_, index) => items[index]))
    : items;

export const slice = (list: List, start?: number, end?: number): List =>
  mayHaveGaps(list)
    ? append([], list, placeIn(list, start), placeIn(list, end === undefined ? list.length : end))
    : inKindOf(list, list.slice(asIndex(start), asIndex(end)));

export function concat(list: List | string, ...others: unknown[]): unknown {
  if (typeof list === 'string') return list + others.map((it) => String(it)).join('');
  let joined = slice(list);
  for (const other of others) {
    if (other === undefined) joined.push(other);
    else if (mayHaveGaps(joined) || mayHaveGaps(other as List)) {
      const items = Array.isArray(other) ? other : [other];
      append(joined, items, 0, items.length);
    } else joined = joined.concat(other);
  }
  return joined;
}

/** `given` holds the start, the count and the new items, as far as the call has them. */
export function splice(list: List, ...given: number[]): List {
  const start = placeIn(list, given[0]);
  const count = given.length === 1 ? list.length : asCount(given[1]);
  const items = given.slice(2);
  if (!mayHaveGaps(list)) return list.splice(start, count, ...items);
  const [removed, rest] = [slice(list, start, start + count), slice(list, start + count)];
  list.splice(start);
  list.push(...items);
  append(list, rest, 0, rest.length);
  return removed;
}

export function unshift(list: List, ...items: number[]): number {
  splice(list, 0, 0, ...items);
  return list.length;
}

export const fill = (list: List, value: unknown, start?: number, end = list.length): List =>
  list.fill(list.subarray ? itemFor(list, value) : value, placeIn(list, start), placeIn(list, end));
