// Searches in lists and text. Anything else is asked for its own method.
import { asCount, asIndex, fromEnd, placeIn } from './indices.ts';
import { numeric, strictlyEqual } from './operators.ts';

type Haystack = string | unknown[];

/** Espruino 2v29 finds "bc" in "ab", since the text ends before anything differs, and no "" at the end. */
export function findText(text: string, part: string, from?: number): number {
  from = `${text}.`.indexOf(part, from);
  return from + `${part}`.length > text.length ? -1 : from;
}

export const hasText = (text: string, part: string): boolean => findText(text, part) >= 0;

/** Espruino compares dates and typed arrays by what they hold, and finds 1.5 where a typed array has 1. */
export function findItem(list: unknown[], item: unknown, from?: number): number {
  const at = list.indexOf(item, from);
  return at < 0 || strictlyEqual(list[at], item) ? at : findItem(list, item, at + 1);
}

export const isList = (within: unknown): boolean =>
  Array.isArray(within) || !!(within as Partial<Uint8Array>).subarray;

export const indexOf = (within: Haystack, item: unknown, from?: number): number =>
  typeof within === 'string'
    ? findText(within, String(item), from && Math.min(asCount(from), within.length))
    : isList(within)
      ? findItem(within, item, from && placeIn(within, from))
      : within.indexOf(item, from);

export const includes = (within: Haystack, item: unknown, from?: number): boolean =>
  typeof within === 'string' || (typeof item === 'object' && isList(within))
    ? indexOf(within, item, from) >= 0
    : within.includes(item, from && asIndex(from));

export function lastIndexOf(within: Haystack, item: unknown, ...from: number[]): number {
  if (typeof within === 'string') {
    const last = numeric(from[0]);
    return `${within}`.lastIndexOf(String(item), asIndex(last === last ? last : Infinity));
  }
  let at = from.length ? Math.min(fromEnd(within, from[0]) + 1, within.length) : within.length;
  while (--at >= 0) if (at in within && strictlyEqual(within[at], item)) return at;
  return -1;
}
