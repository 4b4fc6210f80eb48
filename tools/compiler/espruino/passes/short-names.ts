// Short names that mostly stay the same when one part of a program is edited, so that the files
// with its other parts do too.
import CRC32 from 'crc-32';
import { TAKEN_SHORT_NAMES } from '../built-ins.ts';
import { TOKEN_CODES } from '../token-codes.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$'];

/** a, b, … $, aa, ba, … */
export const nthName = (index: number): string =>
  LETTERS[index % LETTERS.length] +
  (index < LETTERS.length ? '' : nthName(Math.floor(index / LETTERS.length) - 1));

export const isAllowed = (name: string): boolean =>
  !TOKEN_CODES.has(name) && !TAKEN_SHORT_NAMES.includes(name);

/** Rollup, Babel and the chart compiler number the names that they make. */
const hashOf = (name: string): number => CRC32.str(name.replace(/\d+$/, '')) >>> 0;

/** The commonest names get one letter. Which letters a name gets depends on its spelling alone. */
export function stableNames(
  counts: Map<string, number>,
  isFree: (name: string) => boolean,
): Map<string, string> {
  const canUse = (name: string): boolean => isAllowed(name) && isFree(name);
  const letters = LETTERS.filter(canUse);
  const names = [...counts.keys()].sort();
  const ranked = names.toSorted((a, b) => counts.get(b)! - counts.get(a)!);
  const commonest = new Set(ranked.slice(0, letters.length));
  const taken = new Set<string>();
  const shorten = (name: string): string => {
    const isCommon = commonest.has(name);
    for (let at = hashOf(name) % (isCommon ? letters.length : LETTERS.length ** 2); ; at++) {
      const short = isCommon ? letters[at % letters.length] : nthName(LETTERS.length + at);
      if (!canUse(short) || taken.has(short)) continue;
      taken.add(short);
      return short;
    }
  };
  return new Map(names.map((name) => [name, shorten(name)]));
}
