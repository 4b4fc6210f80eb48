// The methods of strings that search. Espruino's mishandle empty matches, groups and `$` patterns.
import { type Cursor, iterate } from './iterate.ts';
import { numeric } from './operators.ts';
import { findText } from './search.ts';

type Match = string[] & { index: number };
interface Expression {
  exec(text: string): Match | null;
  lastIndex: number;
  source: string;
  flags?: string;
  /** Only the library's own have this. */
  compiled?: unknown;
}
type Pattern = string | Expression;
type PatternClass = new (...parts: unknown[]) => Pattern;

const isExpression = (pattern: Pattern): pattern is Expression => !!(pattern as Expression)?.exec;

/** The build refuses text for a pattern where it can see it. What is left has to be plain. */
function asExpression(pattern: Pattern = ''): Pattern {
  if (isExpression(pattern) || !`${pattern}`.split('').some((it) => '\\^$.*+?()[{|'.includes(it)))
    return pattern;
  throw new Error('A pattern cannot be made at run time');
}

const isGlobal = (pattern: Pattern): boolean =>
  isExpression(pattern) && !!pattern.flags?.includes('g');

/** The first match at `from` or after. Only a global pattern can start anywhere but at 0. */
function findFrom(text: string, pattern: Pattern, from: number): Match | null {
  if (from > text.length) return null;
  if (isExpression(pattern)) {
    pattern.lastIndex = from;
    const found = pattern.exec(text);
    pattern.lastIndex = 0;
    return found;
  }
  const found = [`${pattern}`] as Match;
  found.index = findText(text, found[0], from);
  return found.index < 0 ? null : found;
}

function matchesIn(text: string, pattern: Pattern, isAll: boolean): Match[] {
  const matches: Match[] = [];
  for (let found = findFrom(text, pattern, 0); found;) {
    matches.push(found);
    found = isAll ? findFrom(text, pattern, found.index + (found[0].length || 1)) : null;
  }
  return matches;
}

export function match(text: string, pattern: Pattern): string[] | null {
  if (!isGlobal(pattern)) return findFrom(text, asExpression(pattern), 0);
  const matches = matchesIn(text, pattern, true);
  return matches.length ? matches.map((found) => found[0]) : null;
}

export const matchAll = (text: string, pattern: Pattern): Cursor =>
  iterate(matchesIn(text, asExpression(pattern), true));

export const search = (text: string, pattern: Pattern): number =>
  findFrom(text, asExpression(pattern), 0)?.index ?? -1;

/** Fills in `$1`, `$&` and their kin. */
function expand(template: string, found: Match, text: string): string {
  let filled = '';
  for (let at = 0; at < template.length; at++) {
    const key = template[at] === '$' ? template.charAt(at + 1) : '';
    const special = key ? "$&`'".indexOf(key) : -1;
    if (special >= 0) {
      const after = text.slice(found.index + found[0].length);
      filled += ['$', found[0], text.slice(0, found.index), after][special];
      at++;
    } else if (key > '0' && key <= '9' && +key < found.length) {
      filled += found[+key] ?? '';
      at++;
    } else filled += template[at];
  }
  return filled;
}

type Replacement = string | ((...parts: unknown[]) => string);

function replaceIn(text: string, matches: Match[], replacement: Replacement): string {
  let result = '';
  let done = 0;
  for (const found of matches) {
    const part =
      typeof replacement === 'function'
        ? replacement(...found, found.index, text)
        : expand(`${replacement}`, found, text);
    result += `${text.slice(done, found.index)}${part}`;
    done = found.index + found[0].length;
  }
  return result + text.slice(done);
}

export const replace = (text: string, pattern: Pattern, replacement: Replacement): string =>
  replaceIn(text, matchesIn(text, pattern, isGlobal(pattern)), replacement);

export const replaceAll = (text: string, pattern: Pattern, replacement: Replacement): string =>
  replaceIn(text, matchesIn(text, pattern, true), replacement);

function asGlobal(pattern: Pattern): Pattern {
  if (!isExpression(pattern) || isGlobal(pattern)) return pattern;
  const Kind = (pattern.compiled ? pattern.constructor : RegExp) as PatternClass;
  return new Kind(pattern.source, `g${pattern.flags ?? ''}`, pattern.compiled);
}

export function split(text: string, separator?: Pattern, limit = -1): string[] {
  let parts: string[] = [];
  if (separator === undefined) parts.push(text);
  else {
    const matches = matchesIn(text, asGlobal(separator), true);
    let done = 0;
    for (const found of matches) {
      const end = found.index + found[0].length;
      if (end === done || found.index === text.length) continue;
      parts = parts.concat([text.slice(done, found.index)], found.slice(1, found.length));
      done = end;
    }
    if (text || !matches.length) parts.push(text.slice(done));
  }
  return parts.slice(0, Math.min(numeric(limit) >>> 0, parts.length));
}
