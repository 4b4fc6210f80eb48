// The methods of arrays and typed arrays that Espruino lacks. Each takes the list as its first argument.
import { asIndex, fromEnd } from './indices.ts';
import { type Cursor, iterate, toList } from './iterate.ts';
import { inKindOf, lengthen, splice } from './slots.ts';
import { itemFor } from './typed-arrays.ts';
import type { List, Visit } from './types.ts';
import { map } from './visits.ts';

type Change = (item: unknown, index: number) => unknown;
type Compare = (a: never, b: never) => number;

/** Espruino's `slice` fills empty slots, as these methods should. Elsewhere, they have to be stepped through. */
const duplicate = (list: List): List =>
  list.subarray ? inKindOf(list, list) : list.includes(undefined) ? toList(list) : list.slice();

export function at(list: List, index: number): unknown {
  const place = fromEnd(list, index);
  return place >= 0 && place < list.length ? list[place] : undefined;
}

export function flat(list: List, depth = 1): List {
  const items: List = [];
  const add = (from: List, left: number): void =>
    from.forEach((it) =>
      left < 1 || !Array.isArray(it)
        ? items.push(it)
        : left > 1 || it.length > 256 || it.includes(undefined)
          ? add(it, left - 1)
          : // eslint-disable-next-line prefer-spread -- a spread would copy the list
            items.push.apply(items, it),
    );
  add(list, asIndex(depth));
  return items;
}

export const flatMap = (list: List, change: Visit, self?: unknown): List =>
  flat(map(list, change, self));

export const flatMapSteady = (list: List, change: Visit): List => flat(list.map(change));

/** Inserts each item after those that it does not come before, so equal items keep their order. */
export function sort(list: List, compare?: Compare): List {
  compare ??= list.subarray
    ? (a: number, b: number): number => (a < b || (b !== b && a === a) ? -1 : 0)
    : (a: string, b: string): number => (String(a) < String(b) ? -1 : 0);
  const sorted: List = [];
  list.forEach((item) => {
    let low = 0;
    let high = sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = sorted[middle];
      if (item !== undefined && (other === undefined || compare(item as never, other as never) < 0))
        high = middle;
      else low = middle + 1;
    }
    sorted.splice(low, 0, item);
  });
  // Empty slots go last.
  const { length } = list;
  if (sorted.length < length) list.splice(0);
  sorted.forEach((item, index) => (list[index] = item));
  return lengthen(list, length);
}

export const toSorted = (list: List, compare?: Compare): List => sort(duplicate(list), compare);

export const toReversed = (list: List): List => duplicate(list).reverse();

export function toSpliced(list: List, ...given: number[]): List {
  const changed = duplicate(list);
  splice(changed, ...given);
  return changed;
}

export function withItem(list: List, index: number, item: unknown): List {
  const place = fromEnd(list, index);
  if (place < 0 || place >= list.length) throw new Error(`Invalid index: ${index}`);
  const changed = duplicate(list);
  changed[place] = list.subarray ? itemFor(list, item) : item;
  return changed;
}

export const listKeys = (list: List): Cursor => iterate(list, (index) => index);

export const listEntries = (list: List): Cursor => iterate(list, (index) => [index, list[index]]);

export function arrayFrom(items: unknown, change?: Change, self?: unknown): List {
  const list = toList(items);
  return change ? list.map((item, index) => change.call(self, item, index)) : list;
}

export const arrayOf = (...items: List): List => items;
