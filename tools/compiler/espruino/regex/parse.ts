// Reads a regular expression, which the JavaScript parser has already found to be well formed.
import { RegExpParser, type AST } from '@eslint-community/regexpp';

/** A count is written out, so a large one would fill the board's memory. */
const LARGEST_COUNT = 64;

/** What neither Espruino's matcher nor the library's can do. */
export function gapIn(pattern: string, flags: string): string | undefined {
  const outline = pattern.replace(/\\[^ku]|\[(\\[^]|[^\]\\])*\]/g, '_');
  const counts = outline.match(/(?<=\{(\d+,)?)\d+(?=[,}])/g) ?? [];
  if (/[^gims]/.test(flags)) return 'a flag other than g, i, m and s';
  if (/\(\?<[=!]/.test(outline)) return 'a look behind';
  if (/\(\?[^:=!]/.test(outline)) return 'a named group';
  if (/[\u0100-\uffff]|\\u(?!00)/.test(pattern)) return 'a character above 255';
  return counts.some((it) => +it > LARGEST_COUNT) ? `a count over ${LARGEST_COUNT}` : undefined;
}

export const parsePattern = (pattern: string): AST.Pattern =>
  new RegExpParser().parsePattern(pattern);

/** Does it match just one character? */
export const isSet = ({ type }: AST.Element): boolean => type.startsWith('Character');
