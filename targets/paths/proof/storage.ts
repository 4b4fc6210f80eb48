// Storage, as far as what it does depends only on its files' names and bytes.
import type { Callback } from '../../node/espruino/boot.ts';
import { footprint } from '../../node/espruino/files.ts';
import type { Notes } from './notes.ts';

/** Espruino counts only the contents of erased files, which may be this small a share of them. */
const LEAST_SHARE = 1 / footprint(1);

export function watchedStorage(storage: Record<string, Callback>, notes: Notes): object {
  /** A state leaves out the erased files, so compacting must make room whatever they are. */
  const writing =
    (write: Callback): Callback =>
    (name, ...rest) => {
      const result = write(name, ...rest);
      const { totalBytes, fileBytes } = storage.getStats() as Record<string, number>;
      const needed = footprint(((storage.read(name) ?? '') as string).length);
      if (needed >= (totalBytes - fileBytes) * LEAST_SHARE)
        notes.doubt('Storage may fill up with erased files');
      return result;
    };
  const { read, readJSON, erase, write, writeJSON } = storage;
  const followed: Record<string, Callback> = {
    ...{ read, readJSON, erase },
    ...{ write: writing(write), writeJSON: writing(writeJSON) },
  };
  for (const [key, method] of Object.entries(followed)) notes.standFor(method, () => [key]);

  function refuse(key: string | symbol): true {
    notes.doubt(`the code uses \`Storage.${String(key)}\`, which a proof cannot follow`);
    return true;
  }
  const get = (_: object, key: string): unknown =>
    Object.hasOwn(followed, key) ? followed[key] : (refuse(key), storage[key]);
  return notes.standFor(new Proxy({}, { get, set: (_, key) => refuse(key) }), () => ['Storage']);
}
