// The statics of Object that Espruino lacks.
import { toList } from './iterate.ts';
import { asKey } from './members.ts';
import { strictlyEqual } from './operators.ts';
import { findItem } from './search.ts';
import type { Bag } from './keys.ts';

export const hasOwn = (object: Bag, key: string): boolean =>
  ({}).hasOwnProperty.call(object, key) ||
  (key === 'length'
    ? typeof object === 'string' || Array.isArray(object)
    : (typeof object === 'string' || !!object.subarray) && Object.keys(object).includes(`${key}`));

export const isSame = (a: unknown, b: unknown): boolean =>
  strictlyEqual(a, b) ? a !== 0 || 1 / a === 1 / (b as number) : a !== a && b !== b;

export function groupBy(items: unknown, keyOf: (item: unknown, index: number) => string): Bag {
  const groups: Record<string, unknown[]> = {};
  toList(items).forEach((item, index) => {
    const key = asKey(keyOf(item, index));
    if (!{}.hasOwnProperty.call(groups, key)) groups[key] = [];
    groups[key].push(item);
  });
  return groups;
}

export function fromEntries(entries: unknown): Bag {
  const object: Bag = {};
  for (const entry of (Array.isArray(entries) ? entries : toList(entries)) as string[][])
    object[asKey(entry[0])] = entry[1];
  return object;
}

/** `seen` holds each object that has been copied, and then its copy. */
function copyOnce(value: unknown, seen: unknown[]): unknown {
  if (!value || typeof value !== 'object') return value;
  const known = findItem(seen, value);
  if (known >= 0) return seen[known + 1];
  if (value instanceof Date) return new Date(value.getTime());
  const source = value as Bag & Partial<Map<unknown, unknown>> & { map(change: unknown): unknown };
  if (source.subarray) return source.map((it: number) => it);
  const Table = source.iterator ? (source.constructor as MapConstructor) : undefined;
  const copy = (Table ? new Table() : Array.isArray(value) ? [] : {}) as typeof source;
  seen.push(value, copy);
  if (Table) source.forEach!((item, key) => copy.set!(copyOnce(key, seen), copyOnce(item, seen)));
  else for (const key of Object.keys(source)) copy[key] = copyOnce(source[key], seen);
  return copy;
}

export const deepCopy = (value: unknown): unknown => copyOnce(value, []);

/** Espruino's lack one if their class was named before any of their methods was used. */
export function completeConstructors(): void {
  for (const kind of [Array, String, Number]) kind.prototype.constructor = kind;
}
