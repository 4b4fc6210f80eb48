// The methods of strings. Each takes the string as its first argument.
import { asIndex } from './indices.ts';
import { numeric } from './operators.ts';

export const charAt = (text: string, at: number): string => text.charAt(asIndex(at));

export const charCodeAt = (text: string, at: number): number => text.charCodeAt(asIndex(at));

export const codePointAt = (text: string, at: number): number | undefined =>
  charAt(text, at) ? charCodeAt(text, at) : undefined;

export const substr = (text: string, start: number, count: number): string =>
  text.substr(asIndex(start), asIndex(count));

export const substring = (text: string, start: number, end?: number): string =>
  text.substring(asIndex(start), asIndex(end));

export const startsWith = (text: string, part: string, start: number): boolean =>
  substring(text, start).startsWith(part);

export const endsWith = (text: string, part: string, end: number): boolean =>
  substring(text, 0, end).endsWith(part);

export function repeat(text: string, count: number): string {
  if (numeric(count) === Infinity) throw new Error('Invalid count');
  return text.repeat(text ? asIndex(count) : Math.min(asIndex(count), 0));
}

/** Espruino never finishes padding with nothing. */
export const padStart = (text: string, length: number, pad = ' '): string =>
  String(pad) ? text.padStart(asIndex(length), pad) : text;

export const padEnd = (text: string, length: number, pad = ' '): string =>
  String(pad) ? text.padEnd(asIndex(length), pad) : text;

/** The number of bytes of the character above 255 that starts at `at`, or 0. */
export function wideSize(text: string, at: number): number {
  const lead = text.charCodeAt(at);
  const size = lead < 0xc4 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (let next = 1; next < size; next++) if (text.charCodeAt(at + next) >> 6 !== 2) return 0;
  return size;
}

/** Espruino does not know the no-break space. Its byte may also be the end of a wide character. */
function trimByHand(text: string): string {
  const spaced = mapNarrow(text, (code) => String.fromCharCode(code === 0xa0 ? 32 : code));
  const marked = spaced.split('\xa0').join('.');
  return text.substr(marked.indexOf(marked.trim()), marked.trim().length);
}

export const trim = (text: string): string =>
  text.includes('\xa0') ? trimByHand(text) : text.trim();

export const trimStart = (text: string): string => trim(`${text}.`).slice(0, -1);

export const trimEnd = (text: string): string => trim(`.${text}`).slice(1);

/** Changes each character up to 255, and passes over the bytes of wider ones. */
export function mapNarrow(text: string, change: (code: number) => string): string {
  let changed = '';
  for (let at = 0; at < text.length;) {
    const size = wideSize(text, at);
    changed += size ? text.substr(at, size) : change(text.charCodeAt(at));
    at += size || 1;
  }
  return changed;
}

const isPlain = (text: string): boolean => !/[^ -~\s]/.test(text);

/** `first` is the first accented letter of the case to leave. × and ÷ sit among the letters. */
function otherCase(code: number, first: number): string {
  const isAccented = code >= first && code < first + 31 && code !== first + 23;
  const isLetter = isAccented || (code > first - 128 && code <= first - 102);
  return String.fromCharCode(isLetter ? code ^ 32 : code);
}

/** The capitals of ß, µ and ÿ are not single bytes. */
const capital = (code: number): string =>
  ['SS', '\xce\x9c', '\xc5\xb8'][[0xdf, 0xb5, 0xff].indexOf(code)] ?? otherCase(code, 0xe0);

export const toUpperCase = (text: string): string =>
  isPlain(text) ? text.toUpperCase() : mapNarrow(text, capital);

export const toLowerCase = (text: string): string =>
  isPlain(text) ? text.toLowerCase() : mapNarrow(text, (code) => otherCase(code, 0xc0));
