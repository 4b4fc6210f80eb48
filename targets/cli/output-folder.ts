import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../node/file-error.ts';
import { UserError } from '../user-error.ts';

interface OutputFile {
  name: string;
  bytes: Uint8Array;
}

/**
 * Leaves exactly these files in the folder, and deletes nothing. So the folder must be new or
 * empty, or hold an earlier build: plain files of just these names.
 */
export function writeFolder(folder: string, files: OutputFile[]): void {
  attempt(`write to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    const present = readdirSync(folder, { withFileTypes: true });
    const stranger = present.find(
      (entry) => !entry.isFile() || !files.some(({ name }) => name === entry.name),
    );
    // Any Espruino project may have a .bootcde, so part of the set proves nothing.
    if (stranger || (present.length > 0 && present.length < files.length)) {
      throw new UserError(
        `${folder} holds ${(stranger ?? present[0]).name}, which is not from a build like this ` +
          'one, so nothing was written. Give --out a new or empty folder.',
      );
    }
    for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
  });
}
