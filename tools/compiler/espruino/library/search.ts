// Espruino 2v29 finds "bc" in "ab", since the text ends before anything differs, and finds no "" at
// the end. Anything but text is asked for its own method.
type Haystack = string | unknown[];

export function indexOf(within: Haystack, item: unknown, from?: number): number {
  if (typeof within !== 'string') return within.indexOf(item, from);
  from = `${within}.`.indexOf(item as string, from);
  return from + `${item as string}`.length > within.length ? -1 : from;
}

export const includes = (within: Haystack, item: unknown, from?: number): boolean =>
  typeof within === 'string' ? indexOf(within, item, from) >= 0 : within.includes(item, from);

/** A smaller `includes`, for what is known to be text. */
export const hasText = (text: string, part: string): boolean =>
  part === '' || text.split(part).length > 1;

/** Espruino takes a negative start in a list for 0. */
export const indexFromEnd = (within: Haystack, item: unknown, from: number): number =>
  indexOf(
    within,
    item,
    from < 0 && typeof within !== 'string' ? Math.max(0, from + within.length) : from,
  );
