// The methods that call a function for each item. Espruino's follow the links between the items, so
// they lose their way in a list that grows or shrinks meanwhile. These go by index. Anything but an
// array is asked for its own method.
import { inKindOf, lengthen, mayHaveGaps } from './slots.ts';
import { mapConverting } from './typed-arrays.ts';
import { isList } from './search.ts';
import type { List, Visit } from './types.ts';

type Step = (total: unknown, item: unknown, index: number, list: List) => unknown;

/** Tells `isDone` of each result. Gives the index at which that said so, or −1. */
function visitUntil(
  list: List,
  visit: Visit,
  self: unknown,
  isDone: (result: unknown, index: number, item: unknown) => unknown,
  takesGaps?: boolean,
): number {
  for (let index = 0, { length } = list; index < length; index++) {
    const item = list[index];
    const isThere = item !== undefined || takesGaps || index in list;
    if (isThere && isDone(visit.call(self, item, index, list), index, item)) return index;
  }
  return -1;
}

export function forEach(list: List, visit: Visit, self?: unknown): void {
  if (!isList(list)) return list.forEach(visit, self);
  for (let index = 0, { length } = list; index < length; index++) {
    if (index in list) visit.call(self, list[index], index, list);
  }
}

export function map(list: List, change: Visit, self?: unknown): List {
  if (!isList(list)) return list.map(change, self);
  if (list.subarray) return mapConverting(list, (item, at) => change.call(self, item, at, list));
  const changed = new Array<unknown>(list.length);
  visitUntil(list, change, self, (result, index) => void (changed[index] = result));
  return changed;
}

export function filter(list: List, test: Visit, self?: unknown): List {
  if (!isList(list)) return list.filter(test, self);
  const kept: List = [];
  visitUntil(list, test, self, (result, _, item) => result && !kept.push(item));
  return inKindOf(list, kept);
}

export const some = (list: List, test: Visit, self?: unknown): boolean =>
  isList(list) ? visitUntil(list, test, self, (it) => it) >= 0 : list.some(test, self);

export const every = (list: List, test: Visit, self?: unknown): boolean =>
  isList(list) ? visitUntil(list, test, self, (it) => !it) < 0 : list.every(test, self);

export const findIndex = (list: List, test: Visit, self?: unknown): number =>
  isList(list) ? visitUntil(list, test, self, (it) => it, true) : list.findIndex(test, self);

export function find(list: List, test: Visit, self?: unknown): unknown {
  if (!isList(list)) return list.find(test, self);
  let found: unknown;
  visitUntil(list, test, self, (it, _, item) => it && [(found = item)], true);
  return found;
}

/** Gives the index and the item. */
function lastFound(list: List, test: Visit, self: unknown): unknown[] {
  for (let index = list.length; index--;) {
    const item = list[index];
    if (test.call(self, item, index, list)) return [index, item];
  }
  return [-1];
}

export const findLastIndex = (list: List, test: Visit, self?: unknown): unknown =>
  lastFound(list, test, self)[0];

export const findLast = (list: List, test: Visit, self?: unknown): unknown =>
  lastFound(list, test, self)[1];

/** `total` is empty until there is a first value, which may be undefined. */
function fold(list: List, step: Step, total: unknown[], index: number, stride: number): unknown {
  for (let left = list.length; left--; index += stride) {
    if (index in list) {
      total[0] = total.length ? step(total[0], list[index], index, list) : list[index];
    }
  }
  if (!total.length) throw new TypeError('Reduce of empty array with no initial value');
  return total[0];
}

export const reduce = (list: List, step: Step, ...first: unknown[]): unknown =>
  fold(list, step, first, 0, 1);

export const reduceRight = (list: List, step: Step, ...first: unknown[]): unknown =>
  fold(list, step, first, list.length - 1, -1);

/** Under a name of the program's, which Espruino finds sooner than a built-in. */
export const isTruthy = Boolean;

// The rest are quicker, for a function that leaves the list's length alone.

export const mapSteady = (list: List, change: Visit): unknown =>
  list.subarray
    ? mapConverting(list, change)
    : list[list.length - 1] === undefined
      ? lengthen(list.map(change), list.length)
      : list.map(change);

export const filterSteady = (list: List, test: Visit): List =>
  list.subarray ? inKindOf(list, list.filter(test)) : list.filter(test);

export const findSteady = (list: List, test: Visit): unknown =>
  mayHaveGaps(list) ? find(list, test) : list.find(test);

export const findIndexSteady = (list: List, test: Visit): number =>
  mayHaveGaps(list) ? findIndex(list, test) : list.findIndex(test);

/** Espruino takes a first value of undefined for none. */
export const reduceSteady = (list: List, step: Step, first: unknown): unknown =>
  first === undefined && isList(list) ? reduce(list, step, first) : list.reduce(step, first);

export const reduceSteadyFromFirst = (list: List, step: Step): unknown =>
  list[0] === undefined && isList(list) ? reduce(list, step) : list.reduce(step);
