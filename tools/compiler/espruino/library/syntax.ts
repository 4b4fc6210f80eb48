// What Babel's lowering calls. Its own helpers need Symbol and take hundreds of bytes.
import { assignable, type Bag } from './keys.ts';

/** The minifier removes the calls of this one. */
export const same = (value: unknown): unknown => value;

/** What is destructured as an array. The minifier removes this one too. */
export const indexable = (items: unknown): unknown => items;

export const copy = (items: ArrayLike<unknown>): unknown[] => [].slice.call(items);

/** An array literal with empty slots. */
export function sparse(length: number, items: Bag): unknown[] {
  const list = new Array<unknown>(length);
  for (const key in items) list[+key] = items[key];
  return list;
}

export function without(object: Bag, keys: string[]): Bag {
  const rest = Object.assign({}, assignable(object)) as Bag;
  for (const key of keys) delete rest[key];
  return rest;
}

/** Espruino can neither `bind` a class nor `apply` a built-in one. */
export function construct(Class: new (...args: unknown[]) => object, a: unknown[]): object {
  // The built-in ones count their arguments, and only Array takes over three.
  if (!a.length) return new Class();
  if (a.length === 1) return new Class(a[0]);
  if (a.length === 2) return new Class(a[0], a[1]);
  if (a.length === 3) return new Class(a[0], a[1], a[2]);
  if (Class === Array) return a;
  const self = Object.create(Class.prototype as object) as object;
  const made: unknown = (Class as unknown as (...args: unknown[]) => unknown).apply(self, a);
  return made && (typeof made === 'object' || typeof made === 'function') ? made : self;
}
