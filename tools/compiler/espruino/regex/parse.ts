// Reads a regular expression, which the JavaScript parser has already found to be well formed.

export type Term =
  | { type: 'set'; source: string }
  | { type: 'edge'; source: string }
  | { type: 'reference'; group: number }
  | { type: 'group'; group?: number; choices: Term[][] }
  | { type: 'ahead'; isWanted: boolean; choices: Term[][] }
  | { type: 'repeat'; term: Term; min: number; max: number; isLazy: boolean; source: string };

const SET = /\[(\\[^]|[^\]\\])*\]|\\(x[\da-f]{2}|u[\da-f]{4}|c[a-z]|[^])|[^]/iy;
const COUNT = /([*+?]|\{(\d+)(,?)(\d*)\})(\??)/y;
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

/** The alternatives of the whole pattern. */
export function parsePattern(pattern: string): Term[][] {
  let at = 0;
  let groups = 0;
  const take = (wanted: RegExp): RegExpExecArray | null => {
    wanted.lastIndex = at;
    const found = wanted.exec(pattern);
    if (found) at = wanted.lastIndex;
    return found;
  };

  function atom(): Term {
    const [edge] = take(/[$^]|\\[bB]/y) ?? [];
    if (edge) return { type: 'edge', source: edge };
    const reference = take(/\\([1-9]\d*)/y);
    if (reference) return { type: 'reference', group: +reference[1] };
    const opening = take(/\((\?.)?/y);
    if (!opening) return { type: 'set', source: take(SET)![0] };
    const group = opening[1] ? undefined : ++groups;
    const choices = alternatives();
    at++;
    return /[=!]/.test(opening[0])
      ? { type: 'ahead', isWanted: opening[1] === '?=', choices }
      : { type: 'group', group, choices };
  }

  function counted(term: Term): Term {
    const count = take(COUNT);
    if (!count) return term;
    const [source, sign, low, comma, high, lazy] = count;
    const min = low ? +low : +(sign === '+');
    const max = sign === '?' ? 1 : low && !comma ? min : +(high || Infinity);
    return { type: 'repeat', term, min, max, isLazy: !!lazy, source };
  }

  function alternatives(): Term[][] {
    const choices: Term[][] = [[]];
    while (at < pattern.length && pattern[at] !== ')') {
      if (take(/\|/y)) choices.push([]);
      else choices.at(-1)!.push(counted(atom()));
    }
    return choices;
  }
  return alternatives();
}
