// A save's entries by the game that they belong to.
import { BLOCK_BYTES } from '../../../drivers/save/log.ts';
import { CLEARED, SUFFIX_LENGTH } from '../../../drivers/save/own-keys.ts';
import { encodeRecord, type Entries } from '../../../drivers/save/record.ts';
import { GENERATION } from '../../../drivers/save/store.ts';
import { freeKeys } from '../setup.ts';

/** The id of the user's game that saves under this key. */
const ownerOf = (key: string): string | undefined => /\.(\w+)$/.exec(key)?.[1];

/** The entries as a console with these keys reads them. Other games' keep their ids. */
export function seenWith(entries: Entries, ownKeys = ''): Entries {
  const seen = { ...entries };
  for (const own of ownKeys.split(' ').filter((key) => entries[key])) {
    const plain = own.slice(0, -SUFFIX_LENGTH);
    delete seen[own];
    if (entries[own] === CLEARED) delete seen[plain];
    else seen[plain] = entries[own];
  }
  return seen;
}

/**
 * What a save that holds `old` is to hold once `copied` is copied over it. It keeps the entries of
 * users' games that the copy knows nothing of, if there is room.
 */
export function copiedOver(old: Entries, copied: Entries): Entries {
  const [known, usersKeys] = [Object.keys(copied).map(ownerOf), freeKeys()];
  const others = Object.entries(old).filter(([key]) => {
    const owner = ownerOf(key);
    return owner ? !known.includes(owner) : usersKeys.includes(key.replace(/_$/, ''));
  });
  const both = { ...Object.fromEntries(others), ...copied };
  const fits = encodeRecord({ ...both, [GENERATION]: '12345' }, () => 0).length <= BLOCK_BYTES;
  return fits ? both : copied;
}
