// A build's folder holds exactly what goes into Storage, and its map lies beside it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { SPARE_FILE } from '../../drivers/save/store.ts';
import type { CodeMap } from '../../tools/compiler/locations/source-map.ts';
import { attempt } from '../../tools/errors/file-error.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { originByFingerprint } from '../../tools/output/seal.ts';
import type { Output } from '../../tools/output/write.ts';
import { BOOT_FILE, isModule, type StorageFile } from '../pico/build/storage.ts';
import { readMap, writeWithMap } from './map-file.ts';

/** The names in a folder that holds nothing but a build. */
function earlierBuildIn(folder: string, kept: Record<string, string> = {}): string[] {
  const present = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  if (present.every((entry) => entry.isFile() && Object.hasOwn(kept, entry.name)))
    return present.map(({ name }) => name);
  const misfit = present.find(
    (entry) => !entry.isFile() || !(isModule(entry.name) || entry.name === BOOT_FILE),
  );
  // Any Espruino project may have a .bootcde. Only this one's names its save file.
  const isOurs = (): boolean =>
    present.some(({ name }) => readFileSync(join(folder, name)).includes(SPARE_FILE));
  const stranger = misfit ?? (isOurs() ? undefined : present[0]);
  if (!stranger) return present.map(({ name }) => name);
  throw new UserError(
    `${folder} holds ${stranger.name}, which is not part of a Statecade build, so nothing ` +
      'was written. Give --out a new or empty folder.',
  );
}

/** Takes a folder that is new, is empty or holds an unedited build. Returns the map's path, if it was written. */
export function writeFolder(
  folder: string,
  files: StorageFile[],
  map: CodeMap,
): string | undefined {
  const mapPath = join(folder, '..', `${basename(resolve(folder))}${BOOT_FILE}.map`);
  const kept = readMap(mapPath)?.x_statecade_files;
  const earlier = attempt(`write to ${folder}`, () => earlierBuildIn(folder, kept));
  const bytes = new Map(files.map(({ name, bytes }) => [name, bytes]));
  const outputs = [...new Set([...earlier, ...bytes.keys()])].map((name): Output => ({
    path: join(folder, name),
    contents: bytes.get(name),
    // Version 0.1.0 kept no fingerprints.
    originOf: (found) => (kept ? originByFingerprint(found, kept[name]) : 'ours'),
  }));
  const hasMap = writeWithMap(outputs, mapPath, map, { command: 'build', option: '--out' });
  return hasMap ? mapPath : undefined;
}
