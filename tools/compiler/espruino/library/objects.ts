// The statics of Object that Espruino lacks.
import { toList } from './iterate.ts';

type Bag = Record<string, unknown>;

export const hasOwn = (object: Bag, key: string): boolean => ({}).hasOwnProperty.call(object, key);

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b ? a !== 0 || 1 / a === 1 / (b as number) : a !== a && b !== b;

export function groupBy(items: unknown, keyOf: (item: unknown, index: number) => string): Bag {
  const groups: Record<string, unknown[]> = {};
  toList(items).forEach((item, index) => {
    const key = keyOf(item, index);
    if (!hasOwn(groups, key)) groups[key] = [];
    groups[key].push(item);
  });
  return groups;
}

export const fromEntries = (entries: unknown): Bag =>
  Object.fromEntries(toList(entries) as [string, unknown][]);

/** `seen` holds each object that has been copied, and then its copy. */
function copyOnce(value: unknown, seen: unknown[]): unknown {
  if (!value || typeof value !== 'object') return value;
  if (seen.includes(value)) return seen[seen.indexOf(value) + 1];
  if (value instanceof Date) return new Date(value.getTime());
  const source = value as Bag & Partial<Map<unknown, unknown>> & { map(change: unknown): unknown };
  if (source.subarray) return source.map((it: number) => it);
  const Table = source.iterator ? (source.constructor as MapConstructor) : undefined;
  const copy = (Table ? new Table() : Array.isArray(value) ? [] : {}) as Bag &
    Map<unknown, unknown>;
  seen.push(value, copy);
  if (Table) source.forEach!((item, key) => copy.set(copyOnce(key, seen), copyOnce(item, seen)));
  else for (const key of Object.keys(source)) copy[key] = copyOnce(source[key], seen);
  return copy;
}

export const deepCopy = (value: unknown): unknown => copyOnce(value, []);
