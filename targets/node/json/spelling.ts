import didYouMean from 'didyoumean2';

const LONGEST_WORD = 64;

/** What is left of a word when letter case, accents and separators are set aside. */
const fold = (word: string): string =>
  word
    .normalize('NFKD')
    .replace(/[\p{M}\s_-]/gu, '')
    .toLowerCase();

export function sameWord(word: string, known: string[]): string | undefined {
  const folded = fold(word);
  return known.find((candidate) => fold(candidate) === folded);
}

/** `likeness` is the share of the letters that must be right. */
export const nearestWord = (word: string, known: string[], likeness = 0.5): string | undefined =>
  didYouMean(word.slice(0, LONGEST_WORD), known, { threshold: likeness }) ?? undefined;

export const either = (words: string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
