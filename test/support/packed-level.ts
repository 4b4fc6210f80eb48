import { HEADER_WORDS } from '../../machines/games/jormungandr/level.ts';
import { wordsOf } from '../../machines/words.ts';

/** The lists of a packed level, by name. */
export function listsOf(packed) {
  const words = [...wordsOf(packed)].slice(HEADER_WORDS);
  const names = ['tail', 'segments', 'blocks', 'enemies', 'food', 'sealed', 'sites', 'dens'];
  return Object.fromEntries(names.map((name) => [name, words.splice(0, words.shift())]));
}
