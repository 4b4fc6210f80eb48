import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { SPARE_FILE } from '../../drivers/save/store.ts';
import { attempt } from '../../tools/errors/file-error.ts';
import { isModule, type StorageFile } from '../pico/build/storage.ts';
import { UserError } from '../../tools/errors/user-error.ts';

/** An entry that no earlier build wrote, if there is one. */
function findStranger(folder: string, files: StorageFile[]): Dirent | undefined {
  const present = readdirSync(folder, { withFileTypes: true });
  const misfit = present.find(
    (entry) =>
      !entry.isFile() || !(isModule(entry.name) || files.some(({ name }) => name === entry.name)),
  );
  if (misfit) return misfit;
  // Any Espruino project may have a .bootcde. Only this one's names its save file.
  const isOurs = present.some(({ name }) => readFileSync(join(folder, name)).includes(SPARE_FILE));
  return isOurs ? undefined : present[0];
}

/** Leaves exactly these files in a folder that is new, is empty or holds an earlier build. */
export function writeFolder(folder: string, files: StorageFile[]): void {
  attempt(`write to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    const stranger = findStranger(folder, files);
    if (stranger) {
      throw new UserError(
        `${folder} holds ${stranger.name}, which is not part of a Statecade build, so nothing ` +
          'was written. Give --out a new or empty folder.',
      );
    }
    for (const name of readdirSync(folder).filter(isModule)) rmSync(join(folder, name));
    for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
  });
}
