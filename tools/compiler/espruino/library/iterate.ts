// Espruino has no symbols, so here an iterable is a list, an iterator, or has `iterator()`.
export interface Step {
  done: boolean;
  value?: unknown;
}
export interface Cursor {
  next(): Step;
}
type Source = ArrayLike<unknown> & Partial<Cursor> & { iterator?(): Cursor };

export function iterate(items: unknown): Cursor {
  const source = items as Source;
  if (source.iterator) return source.iterator();
  if (source.next) return source as Cursor;
  let index = 0;
  return {
    next: () => (index < source.length ? { done: false, value: source[index++] } : { done: true }),
  };
}

export function toList(items: unknown): unknown[] {
  const list = [];
  const cursor = iterate(items);
  for (let step = cursor.next(); !step.done; step = cursor.next()) list.push(step.value);
  return list;
}
