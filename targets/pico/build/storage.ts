// The arithmetic of the Pico's program storage.
import { SPARE_BYTES, SPARE_LABEL } from '../../../drivers/save/store.ts';
import { levelTaker } from '../../node/hosts.ts';
import type { Setup } from '../../node/setup.ts';
import { MODULE_PREFIX } from '../../../tools/compiler/espruino/split/files.ts';
import { UserError } from '../../../tools/errors/user-error.ts';

/** The file that Espruino runs at power-on, straight from flash. */
export const BOOT_FILE = '.bootcde';

export const isModule = (name: string): boolean => name.startsWith(MODULE_PREFIX);

export interface StorageFile {
  name: string;
  bytes: Uint8Array;
}

export const STORAGE_BYTES = 49_152;
export const HEADER_BYTES = 32;
const WORD_BYTES = 4;

export const footprint = (length: number): number =>
  HEADER_BYTES + Math.ceil(length / WORD_BYTES) * WORD_BYTES;

export const roomFor = (files: StorageFile[]): number =>
  files.reduce((sum, { bytes }) => sum + footprint(bytes.length), 0);

/** What the save file takes. Flashing adds it, so it is not among a build's files. */
export const SAVE_FILE_BYTES = footprint(SPARE_LABEL.length + SPARE_BYTES);

/** The bytes that `files` take in Storage. Throws if they leave no room for the save file. */
export function measureStorage(files: StorageFile[], setup?: Setup): number {
  const used = roomFor(files);
  const excess = used + SAVE_FILE_BYTES - STORAGE_BYTES;
  if (excess <= 0) return used;
  const [program, save, over, room] = [used, SAVE_FILE_BYTES, excess, STORAGE_BYTES].map((count) =>
    count.toLocaleString('en'),
  );
  const levels = setup?.content.levels;
  const levelBytes = levels?.stamp && levels.packed.join('').length.toLocaleString('en');
  throw new UserError(
    `The program (${program} bytes) and its save file (${save}) are ${over} over the Pico's ` +
      `${room} bytes of Storage. ` +
      (levelBytes
        ? `The levels take ${levelBytes}, ${levelTaker().format.bytesFor}. Leave out a level or a game.`
        : 'Leave out a game, or shorten some text.'),
  );
}
