// What Babel's lowering calls. Its own helpers need Symbol and take hundreds of bytes.

/** The minifier removes the calls of this one. */
export const same = (value: unknown): unknown => value;

/** What is destructured as an array. The minifier removes this one too. */
export const indexable = (items: unknown): unknown => items;

export const copy = (items: ArrayLike<unknown>): unknown[] => [].slice.call(items);

/** An array literal with empty slots. */
export function sparse(length: number, items: Record<string, unknown>): unknown[] {
  const list = new Array<unknown>(length);
  for (const key in items) list[+key] = items[key];
  return list;
}

export function without(object: object, keys: string[]): object {
  const rest: Record<string, unknown> = Object.assign({}, object) as Record<string, unknown>;
  for (const key of keys) delete rest[key];
  return rest;
}

/** Espruino can neither `bind` a class nor `apply` a built-in one. */
export function construct(Class: new (...args: unknown[]) => object, a: unknown[]): object {
  if (a.length > 8) throw new Error('Over 8 arguments are spread after new');
  // Date and the typed arrays count their arguments.
  if (!a.length) return new Class();
  if (a.length === 1) return new Class(a[0]);
  if (a.length === 2) return new Class(a[0], a[1]);
  if (a.length === 3) return new Class(a[0], a[1], a[2]);
  return new Class(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
}
