// What an entry of "games" in the config file stands for.
import * as catalogue from '../../../machines/games/index.ts';
import { quote } from '../../../tools/errors/printable.ts';
import { either, nearestWord, sameWord } from '../json/spelling.ts';
import { allGames, type BuiltInGame } from '../setup.ts';

/** A game of the user's: a file, or a package that is installed for `packagesFrom`. */
export interface GameSource {
  specifier: string;
  packagesFrom?: string;
  /** The place in the config file that names it. */
  listedAt: string;
}

const namesOf = (id: BuiltInGame): string[] => [id, catalogue[id].name];

export const builtInNamed = (written: string): BuiltInGame | undefined =>
  allGames().find((id) => sameWord(written, namesOf(id)));

export const isPath = (written: string): boolean =>
  /^(\.{0,2}[\\/]|[a-z]:[\\/])|\.[cm]?[jt]s$/i.test(written);

export function unknownGame(written: string): string {
  const meant = nearestWord(written, allGames());
  return (
    `is ${quote(written)}. ${meant ? `Did you mean "${meant}"? ` : ''}Give ${either(allGames())}, ` +
    'a path such as "./src/game.ts", or the name of an installed package.'
  );
}
