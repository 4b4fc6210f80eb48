// The flasher's backups, as files in a folder.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../../../tools/errors/file-error.ts';
import { keepCopy, writeWhole } from '../../../node/save/files.ts';
import type { Backups } from '../host.ts';

export function folderAt(folder: string): Backups {
  const placeOf = (name: string): string => join(folder, name);
  const tryTo = <T>(task: string, name: string, work: (path: string) => T): Promise<T> =>
    Promise.resolve(placeOf(name)).then((path) => attempt(`${task} ${path}`, () => work(path)));
  return {
    placeOf,
    read: (name) =>
      tryTo('read', name, (path) => (existsSync(path) ? readFileSync(path) : undefined)),
    write: (name, bytes) => tryTo('keep a backup in', name, (path) => writeWhole(path, bytes)),
    remove: (name) => tryTo('remove', name, (path) => rmSync(path, { force: true })),
    keep: (stem, bytes) => tryTo('keep a copy in', stem, (path) => keepCopy(path, bytes)),
  };
}
