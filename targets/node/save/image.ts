// The bytes of a save file: a label, then the flash. docs/internals/save-format.md describes them.
import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../../../tools/errors/user-error.ts';
import { MEMORY_BYTES, type FlashMemory } from '../flash-memory.ts';

export const LABEL = 'STATECADE SAVE\r\n';

/** The flash in a save file, or undefined if the file is missing or empty. */
export function readImage(path: string): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return undefined;
  if (stats.isFile() && stats.size === LABEL.length + MEMORY_BYTES) {
    const bytes = readFileSync(path);
    if (bytes.toString('latin1', 0, LABEL.length) === LABEL) return bytes.subarray(LABEL.length);
  }
  throw new UserError(
    `${path} is not a Statecade save file, or not a whole one, so it was left as it is. ` +
      'Give --save the path of a save, or of a file that does not exist yet.',
  );
}

export const imageOf = (memory: FlashMemory): Buffer =>
  Buffer.concat([Buffer.from(LABEL), memory.bytes]);
