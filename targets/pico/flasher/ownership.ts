// Which of a board's files Statecade wrote. Any other is the user's.
import CRC32 from 'crc-32';
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import { MODULE_PREFIX, THROW_MISSING } from '../../../tools/compiler/espruino/split/files.ts';
import { SEAL_BYTES, sealed } from '../build/seal.ts';
import { BOOT_FILE, type StorageFile } from '../build/storage.ts';
import { isIn, readPart, STORAGE, takeInventory, type Inventory } from './board-storage.ts';
import type { Repl } from './repl.ts';

/** The console's boot file has its loader within this many bytes. */
const LOADER_BYTES = 128;

export async function holdsAll(repl: Repl, files: readonly StorageFile[]): Promise<boolean> {
  const inventory = await takeInventory(repl);
  return files.every((file) => isIn(inventory, file) || isIn(inventory, sealed(file)));
}

export async function isUploaded(repl: Repl, inventory: Inventory, name: string): Promise<boolean> {
  const [[length, sum]] = inventory.get(name)!.parts;
  if (length <= SEAL_BYTES) return false;
  const end = await readPart(repl, name, length - SEAL_BYTES, SEAL_BYTES);
  const [, claimed] = /^\/\*statecade ([\da-f]{8})\*\/$/.exec(end) ?? [];
  return !!claimed && CRC32.bstr(end, parseInt(claimed, 16) | 0) === (sum | 0);
}

export async function hasConsole(repl: Repl): Promise<boolean> {
  const start = await readPart(repl, BOOT_FILE, 0, LOADER_BYTES);
  if (start.includes(MODULE_PREFIX) && start.includes(THROW_MISSING)) return true;
  // A console that is one file has no loader.
  return (
    start.startsWith('/**/') &&
    repl.ask<boolean>(`${STORAGE}.read('${BOOT_FILE}').includes('${SPARE_FILE}')`)
  );
}
