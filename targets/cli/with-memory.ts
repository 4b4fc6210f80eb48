import { FlashMemory } from '../node/flash-memory.ts';
import { SaveFile } from '../node/save/save-file.ts';
import { warn, warnIfDamaged } from './warn.ts';

/** Does `work` on the flash in a save file, or with no path on blank flash that is not kept. */
export async function withMemory<T>(
  path: string | undefined,
  work: (memory: FlashMemory) => Promise<T>,
): Promise<T> {
  if (path === undefined) return work(new FlashMemory());
  const file = new SaveFile(path);
  try {
    warnIfDamaged(file, path, file.damagedCopy);
    return await work(file);
  } finally {
    file.close();
    if (file.problem) warn(file.problem);
  }
}
