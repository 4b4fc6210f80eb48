// The bytes of a save file: a label, then the flash. docs/save-format.md describes them.
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { UserError } from '../../user-error.ts';
import { FlashMemory, MEMORY_BYTES } from '../flash-memory.ts';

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

/** Makes a blank save that appears whole or not at all. */
export function createImage(path: string): void {
  const draft = `${path}.new-${process.pid}`;
  try {
    const blank = Buffer.concat([Buffer.from(LABEL), new FlashMemory().bytes]);
    writeFileSync(draft, blank, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
