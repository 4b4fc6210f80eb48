// Games of different projects may have the same key, so a user's game saves under its key and its id.
import { SAVE_FAILED, type Store } from '../hardware.ts';

/** A dot and the id. */
export const SUFFIX_LENGTH = 6;
/** Stands for an empty value, where that would let the plain key's show through. */
export const CLEARED = '\xff';

/**
 * `ownKeys` has a space before each, as in ` ch.k3f9a ch_.k3f9a`: one string takes few variables.
 * Nobody knows whose value a plain key holds, so a game reads that until it has saved its own.
 */
export function withOwnKeys(store: Store, ownKeys: string): Store {
  const ownKeyFor = (key: string): string => {
    const at = ownKeys.indexOf(' ' + key + '.');
    return at < 0 ? key : ownKeys.substr(at + 1, key.length + SUFFIX_LENGTH);
  };
  const get = (key: string): string => {
    const own = ownKeyFor(key);
    const value = store.get(own);
    return own === key ? value : value === CLEARED ? '' : value || store.get(key);
  };
  return {
    get,
    set(key, value) {
      if (value === get(key)) return;
      const own = ownKeyFor(key);
      store.set(own, value || (own !== key && store.get(key) ? CLEARED : ''));
      if (store.status() !== SAVE_FAILED) return;
      // A save with no room for both keeps the games' own values, which began as the plain ones.
      for (const each of ownKeys.split(' '))
        if (store.get(each)) store.set(each.substr(0, each.length - SUFFIX_LENGTH), '');
    },
    /* eslint-disable @typescript-eslint/unbound-method -- they are closures */
    tidy: store.tidy,
    status: store.status,
    /* eslint-enable @typescript-eslint/unbound-method */
  };
}
