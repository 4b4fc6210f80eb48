// The flasher's backups, in IndexedDB. Unlike localStorage, it says when a write has reached the disk.
// All sites on one host share them, so any of those can finish a flash that was cut off.
import { openDB, type IDBPDatabase } from 'idb';
import { UserError } from '../../../tools/errors/user-error.ts';
import { areSame } from '../../node/bytes.ts';
import type { Backups } from '../../pico/flasher/host.ts';

const DATABASE = 'statecade';
const STORE = 'backups';

type Database = IDBPDatabase<{ [STORE]: { key: string; value: Uint8Array } }>;

async function inDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  let database: Database | undefined;
  try {
    database = await openDB(DATABASE, 1, { upgrade: (it) => void it.createObjectStore(STORE) });
    return await work(database);
  } catch (cause) {
    throw new UserError(
      `This browser cannot keep a backup of the board's files (${(cause as Error).name}), and nothing is ` +
        'written without one. Let this site store data, or free some space, and try again.',
      { cause },
    );
  } finally {
    database?.close();
  }
}

/** Without bytes, it removes the file. */
const store = (name: string, bytes?: Uint8Array): Promise<void> =>
  inDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite', { durability: 'strict' });
    await Promise.all([bytes ? store.put(bytes, name) : store.delete(name), done]);
  });

export const listBackups = (): Promise<string[]> => inDatabase((it) => it.getAllKeys(STORE));

export const backups: Backups = {
  placeOf: (name) => `this browser's ${name}`,
  read: (name) => inDatabase((it) => it.get(STORE, name)),
  write: store,
  remove: store,
  async keep(stem, bytes) {
    // Or a browser that is short of room may drop it.
    void navigator.storage.persist().catch(() => {});
    for (let number = 1; ; number++) {
      const name = `${stem}-${number}`;
      const found = await backups.read(name);
      if (!found) await store(name, bytes);
      if (!found || areSame(found, bytes)) return backups.placeOf(name);
    }
  },
};
