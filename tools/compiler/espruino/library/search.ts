// Espruino 2v29 finds "bc" in "ab", since the text ends before anything differs. It also finds no ""
// at the end, and takes a negative start in a list for 0. Another object's own method is called as it is.
type Haystack = string | unknown[];

export function indexOf(within: Haystack, item: unknown, from?: number): number {
  const { length } = within;
  if (typeof within !== 'string') return within.indexOf(item, from! < 0 ? from! + length : from);
  const at = `${within}.`.indexOf(item as string, from! > length ? length : from);
  return at + `${item as string}`.length > length ? -1 : at;
}

export const includes = (within: Haystack, item: unknown, from?: number): boolean =>
  typeof within === 'string' ? indexOf(within, item, from) >= 0 : within.includes(item, from);
