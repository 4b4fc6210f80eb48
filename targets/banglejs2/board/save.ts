// Takes a save to the watch's two files, and back.
import { SPARE_FILE, SPARE_LABEL } from '../../../drivers/save/store.ts';
import { FlashMemory, SECTOR_START, SPARE_START, spareFileOf } from '../../node/flash-memory.ts';
import { entriesOf, isTooNew, overrule, saveAll } from '../../node/save/entries.ts';
import type { StorageFile } from '../../pico/build/storage.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { MAIN_FILE } from '../device/save-files.ts';

const STARTS: Record<string, number> = { [SPARE_FILE]: SPARE_START, [MAIN_FILE]: SECTOR_START };

export const isSaveFile = ({ name }: StorageFile): boolean => Object.hasOwn(STARTS, name);

/** A new watch has no files, and the app makes them. */
export function filesFor(memory: FlashMemory): StorageFile[] {
  if (isTooNew(memory))
    throw new UserError('The save was written by a later Statecade. Update this one to use it.');
  const entries = entriesOf(memory);
  if (!Object.keys(entries).length) return [];
  const fresh = new FlashMemory();
  overrule(fresh, entries);
  return [{ name: SPARE_FILE, bytes: spareFileOf(fresh) }];
}

export function saveIn(files: StorageFile[]): FlashMemory {
  const memory = new FlashMemory();
  for (const { name, bytes } of files.filter(isSaveFile))
    memory.bytes.set(bytes.subarray(SPARE_LABEL.length), STARTS[name]);
  return memory;
}

/** Saves to `memory` whatever differs in the watch's files. */
export const keepSave = (files: StorageFile[], memory: FlashMemory): void =>
  void saveAll(memory, entriesOf(saveIn(files)));
