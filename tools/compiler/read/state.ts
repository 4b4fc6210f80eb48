// Everything that can be reached from a value, to tell whether running some code has changed it.
import { types } from 'node:util';

export const isObject = (value: unknown): value is object => Object(value) === value;

/** Gives the parts of an object that only the caller knows, such as what a function has captured. */
export type Inside = (part: object) => unknown[] | undefined;

function partsOf(value: object, inside: Inside): unknown[] {
  const known = inside(value);
  if (known || typeof value === 'function') return known ?? [];
  if (types.isMap(value) || types.isSet(value)) return [...value.entries()].flat();
  if (types.isDate(value)) return [value.getTime()];
  if (types.isTypedArray(value)) return [value.join()];
  const descriptors = Object.entries(Object.getOwnPropertyDescriptors(value));
  return descriptors.flatMap(([key, { value: part }]): unknown[] => [key, part]);
}

/** The value, and all its parts in turn. Two such lists are equal only if nothing has changed. */
export function contentsOf(value: unknown, inside: Inside): unknown[] {
  const contents = [value];
  const seen = new Set<object>();
  for (const part of contents) {
    if (!isObject(part) || seen.has(part)) continue;
    seen.add(part);
    for (const inner of partsOf(part, inside)) contents.push(inner);
  }
  return contents;
}

export const isSame = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((part, at) => Object.is(part, b[at]));

export function isPlain(value: object): boolean {
  const parent = Object.getPrototypeOf(value) as object | null;
  const above = parent && (Object.getPrototypeOf(parent) as object | null);
  return Array.isArray(value) ? !Object.getPrototypeOf(above) : !!parent && !above;
}

/** The first property that a literal would not give the object. */
export const oddKeyOf = (value: object): string | symbol | undefined =>
  Reflect.ownKeys(value).find((key) => {
    const field = Object.getOwnPropertyDescriptor(value, key)!;
    if (typeof key === 'symbol' || !('value' in field)) return true;
    return Array.isArray(value) ? !/^(\d+|length)$/.test(key) : !field.enumerable;
  });
