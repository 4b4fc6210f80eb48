// Espruino has no symbols, so here an iterable is a list, an iterator, or has `iterator()`.
export interface Cursor {
  next(): { done: boolean; value?: unknown };
}
type Source = ArrayLike<unknown> & Partial<Cursor> & { iterator?(): Cursor };

/** `pick` gives what stands for a list's item. */
export function iterate(items: unknown, pick?: (index: number) => unknown): Cursor {
  const source = items as Source;
  if (source.iterator) return source.iterator();
  if (source.next) return source as Cursor;
  let index = 0;
  return {
    next: () =>
      index + 1 <= source.length
        ? { done: false, value: pick ? pick(index++) : source[index++] }
        : { done: true },
  };
}

/** Takes no more than `count` items from an iterator, which may have no end. */
export function toList(items: unknown, count = Infinity): unknown[] {
  const list = [];
  const cursor = iterate(items);
  for (let step; list.length < count && !(step = cursor.next()).done;) list.push(step.value);
  return list;
}

/** Espruino would go through any object, and through undefined. */
export function iterable(items: Source): Source {
  if (items.length === undefined) throw new TypeError('Not iterable');
  return items;
}

export const copyIterable = (items: Source): unknown[] => [].slice.call(iterable(items));

const isStepped = (items: Source): boolean => !!(items.iterator ?? items.next);

/** What is destructured as an array, in a program that has iterators. */
export const firstOf = (items: Source, count?: number): unknown =>
  isStepped(items) ? toList(items, count) : iterable(items);

/** What is spread, in such a program. */
export const listOf = (items: Source): unknown[] =>
  isStepped(items) ? toList(items) : copyIterable(items);
