// The methods of arrays and typed arrays. Each takes the list as its first argument.
import { type Cursor, iterate, toList } from './iterate.ts';
import { trunc } from './maths.ts';

type List = unknown[] & { subarray?(start?: number, end?: number): List };
type Visit = (item: unknown, index: number, list: List) => unknown;
type Compare = (a: never, b: never) => number;

/** An index that counts from the end if it is negative. */
const fromEnd = (list: List, index = 0): number =>
  (index <= -1 ? list.length : 0) + (trunc(index) || 0);

const duplicate = (list: List): List => (list.subarray ? list.map((it) => it) : list.slice());

export function at(list: List, index: number): unknown {
  const place = fromEnd(list, index);
  return place >= 0 && place < list.length ? list[place] : undefined;
}

export function findLastIndex(list: List, test: Visit): number {
  let index = list.length;
  while (index-- && !test(list[index], index, list));
  return index;
}

export const findLast = (list: List, test: Visit): unknown => {
  const index = findLastIndex(list, test);
  return index < 0 ? undefined : list[index];
};

export function lastIndexOf(list: List | string, item: unknown, from = list.length): number {
  if (typeof list === 'string') return `${list}`.lastIndexOf(item as string, from);
  const last = fromEnd(list, from);
  return findLastIndex(list, (it, index) => index <= last && it === item);
}

export function reduceRight(
  list: List,
  step: (total: unknown, item: unknown, index: number, list: List) => unknown,
  total: unknown,
): unknown {
  let index = list.length;
  if (total === undefined) {
    if (!index) throw new TypeError('Reduce of empty array with no initial value');
    total = list[--index];
  }
  while (index--) total = step(total, list[index], index, list);
  return total;
}

export function flat(list: List, depth = 1): List {
  const items: List = [];
  const add = (from: List, left: number): void =>
    from.forEach((it) => (left >= 1 && Array.isArray(it) ? add(it, left - 1) : items.push(it)));
  add(list, depth);
  return items;
}

export const flatMap = (list: List, change: Visit): List => flat(list.map(change));

/** Inserts each item after those that it does not come before, so equal items keep their order. */
export function sort(list: List, compare?: Compare): List {
  compare ??= list.subarray
    ? (a: number, b: number): number => a - b
    : (a: string, b: string): number => (`${a}` < `${b}` ? -1 : 0);
  const sorted: List = [];
  for (const item of list) {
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
  }
  sorted.forEach((item, index) => (list[index] = item));
  return list;
}

export const toSorted = (list: List, compare?: Compare): List => sort(duplicate(list), compare);

export const toReversed = (list: List): List => duplicate(list).reverse();

export function toSpliced(list: List, start: number, count = list.length, ...items: List): List {
  const from = Math.max(0, fromEnd(list, start));
  return list.slice(0, from).concat(items, list.slice(from + Math.max(0, count)));
}

export function withItem(list: List, index: number, item: unknown): List {
  const place = fromEnd(list, index);
  if (place < 0 || place >= list.length) throw new Error(`Invalid index: ${index}`);
  const changed = duplicate(list);
  changed[place] = item;
  return changed;
}

/** Espruino's `slice` and `filter` give plain arrays for typed ones. */
const inKindOf = (list: List, items: List): List =>
  list.subarray ? list.subarray(0, items.length).map((_, index) => items[index]) : items;

export const slice = (list: List, start?: number, end?: number): List =>
  inKindOf(list, list.slice(start, end));

export const filter = (list: List, test: Visit): List => inKindOf(list, list.filter(test));

function walk(list: List, pick: (index: number) => unknown): Cursor {
  let index = 0;
  return {
    next: () => (index < list.length ? { done: false, value: pick(index++) } : { done: true }),
  };
}

export const listKeys = (list: List): Cursor => walk(list, (index) => index);

export const listValues = (list: List): Cursor => iterate(list);

export const listEntries = (list: List): Cursor => walk(list, (index) => [index, list[index]]);

export function arrayFrom(
  items: unknown,
  change?: (item: unknown, index: number) => unknown,
): List {
  const list = toList(items);
  return change ? list.map((item, index) => change(item, index)) : list;
}

export const arrayOf = (...items: List): List => items;

export function setLength(list: List, length: number): number {
  if (!Array.isArray(list)) Object.assign(list, { length });
  else if (length < list.length) list.splice(length, list.length);
  else if (length > list.length) list[length - 1] = undefined;
  return length;
}
