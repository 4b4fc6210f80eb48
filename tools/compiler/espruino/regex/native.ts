// Espruino's own matcher is quick and costs no bytes, so it gets each pattern that it is right about.
import type { AST } from '@eslint-community/regexpp';
import { gapIn, isSet, parsePattern } from './parse.ts';

type Term = AST.Element;

const MOST_GROUPS = 9;
const ESCAPE = String.raw`\\[dDswWnrtfv]|\\xa0|\\[^\w]`;
const PLAIN_CHARACTER = new RegExp(`^(${ESCAPE}|\\\\S|[^\\\\{}])$`);
const PLAIN_CLASS = new RegExp(
  String.raw`^\[\^?-?(a-[b-z]|A-[B-Z]|[01]-[2-9]| -~|${ESCAPE}|[^-\\\]|/])+-?\]$`,
);

const isPlainSet = (term: Term): boolean =>
  isSet(term) &&
  /^[ -~]+$/.test(term.raw) &&
  (PLAIN_CHARACTER.test(term.raw) || PLAIN_CLASS.test(term.raw));

const isPlainRepeat = (term: Term): boolean =>
  term.type === 'Quantifier' && /[*+]$/.test(term.raw) && isPlainSet(term.element);

const flatten = (terms: Term[]): Term[] =>
  terms.flatMap((it) =>
    it.type === 'CapturingGroup' && it.alternatives.length === 1
      ? it.alternatives[0].elements
      : [it],
  );

function isPlainSequence(terms: Term[]): boolean {
  const flat = flatten(terms);
  const isEdge = (term: Term, sources: string): boolean =>
    term.type === 'Assertion' && sources.includes(term.raw);
  // It never tries a match at the very end of the text.
  const isNeverEmpty = flat.some((it) => isSet(it) || (it.type === 'Quantifier' && it.min));
  return (
    flat.every((it) => isPlainSet(it) || isPlainRepeat(it) || isEdge(it, '^$')) &&
    (isNeverEmpty || (flat.length > 0 && isEdge(flat[0], '^'))) &&
    terms.filter((it) => it.type === 'CapturingGroup').length <= MOST_GROUPS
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
  if (term.type === 'CapturingGroup') return `(${printAll(term.alternatives[0].elements, isLast)})`;
  if (term.type !== 'Quantifier') return printSet(term.raw);
  const one = printSet(term.element.raw);
  if (!term.min) return `${one}*`;
  return isLast && !new RegExp(one).test('\0') ? `${one}+` : `${one}${one}*`;
}

const printAll = (terms: Term[], isLast: boolean): string =>
  terms.map((it, index) => printTerm(it, isLast && index === terms.length - 1)).join('');

/** The pattern as Espruino's matcher has to be given it, if that can match it at all. */
export function nativePattern(pattern: string, flags: string): string | undefined {
  if (/[^gi]/.test(flags) || gapIn(pattern, flags)) return undefined;
  const choices = parsePattern(pattern).alternatives.map(({ elements }) => elements);
  const isPlain =
    choices.length === 1
      ? isPlainSequence(choices[0])
      : choices.every((terms) => terms.length && terms.every(isPlainSet));
  return isPlain ? choices.map((terms) => printAll(terms, true)).join('|') : undefined;
}
