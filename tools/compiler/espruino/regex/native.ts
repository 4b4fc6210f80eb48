// Espruino's own matcher is quick and costs no bytes, so it gets each pattern that it is right about.
import { gapIn, parsePattern, type Term } from './parse.ts';

const MOST_GROUPS = 9;
const ESCAPE = String.raw`\\[dDswWnrtfv]|\\xa0|\\[^\w]`;
const PLAIN_CHARACTER = new RegExp(`^(${ESCAPE}|\\\\S|[^\\\\{}])$`);
const PLAIN_CLASS = new RegExp(
  String.raw`^\[\^?-?(a-[b-z]|A-[B-Z]|[01]-[2-9]| -~|${ESCAPE}|[^-\\\]|/])+-?\]$`,
);

const isPlainSet = (term: Term): boolean =>
  term.type === 'set' &&
  /^[ -~]+$/.test(term.source) &&
  (PLAIN_CHARACTER.test(term.source) || PLAIN_CLASS.test(term.source));

const isPlainRepeat = (term: Term): boolean =>
  term.type === 'repeat' && /^[*+]$/.test(term.source) && isPlainSet(term.term);

const flatten = (terms: Term[]): Term[] =>
  terms.flatMap((it) =>
    it.type === 'group' && it.group && it.choices.length === 1 ? it.choices[0] : [it],
  );

function isPlainSequence(terms: Term[]): boolean {
  const flat = flatten(terms);
  const isEdge = (term: Term, sources: string): boolean =>
    term.type === 'edge' && sources.includes(term.source);
  // It never tries a match at the very end of the text.
  const isNeverEmpty = flat.some((it) => it.type === 'set' || (it.type === 'repeat' && it.min));
  return (
    flat.every((it) => isPlainSet(it) || isPlainRepeat(it) || isEdge(it, '^$')) &&
    (isNeverEmpty || (flat.length > 0 && isEdge(flat[0], '^'))) &&
    terms.filter((it) => it.type === 'group').length <= MOST_GROUPS
  );
}

/** Its `.` takes a line break too, and its `\s` leaves out the no-break space. */
const SETS: Record<string, string> = {
  '.': '[^\\n\\r]',
  '\\s': '[\\s\\xa0]',
  '\\S': '[^\\s\\xa0]',
};

const printSet = (source: string): string =>
  SETS[source] ?? source.replace(/\\./g, (escape) => (escape === '\\s' ? '\\s\\xa0' : escape));

/** Its `x+` can match no x, unless nothing else could. */
function printTerm(term: Term, isLast: boolean): string {
  if (term.type === 'group') {
    return `(${printAll(term.choices[0], isLast)})`;
  }
  if (term.type !== 'repeat') return printSet((term as { source: string }).source);
  const one = printTerm(term.term, false);
  const isSafe = term.source === '*' || (isLast && !new RegExp(one).test('\0'));
  return isSafe ? one + term.source : `${one}${one}*`;
}

const printAll = (terms: Term[], isLast: boolean): string =>
  terms.map((it, index) => printTerm(it, isLast && index === terms.length - 1)).join('');

/** The pattern as Espruino's matcher has to be given it, if that can match it at all. */
export function nativePattern(pattern: string, flags: string): string | undefined {
  if (/[^gi]/.test(flags) || gapIn(pattern, flags)) return undefined;
  const choices = parsePattern(pattern);
  const isPlain =
    choices.length === 1
      ? isPlainSequence(choices[0])
      : choices.every((terms) => terms.length && terms.every(isPlainSet));
  return isPlain ? choices.map((terms) => printAll(terms, true)).join('|') : undefined;
}
