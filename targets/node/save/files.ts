// Save files on disk. None is left half made, and no other file or link is replaced.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { UserError } from '../../../tools/errors/user-error.ts';
import { flashIn, IMAGE_BYTES, notASave } from './image.ts';

/** The flash in a save file, or undefined if the file is missing or empty. */
export function readImage(path: string): Uint8Array | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return undefined;
  const flash = stats.isFile() && stats.size === IMAGE_BYTES && flashIn(readFileSync(path));
  if (flash) return flash;
  throw new UserError(
    `${notASave(path)} Give --save the path of a save, or of a file that does not exist yet.`,
  );
}

const entryAt = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/** One name for a file however it is reached, even by a link to where it does not exist yet. */
export function realPathOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  // No folder is made behind a link: it may be on a disk that is not plugged in.
  if (!entryAt(path)) mkdirSync(dirname(path), { recursive: true });
  while (entryAt(path)?.isSymbolicLink()) {
    const target = readlinkSync(path);
    // Not `join`, which would cancel a `..` against a folder that is itself a link.
    path = isAbsolute(target) ? target : dirname(path) + sep + target;
  }
  return join(realpathSync.native(dirname(path)), basename(path));
}

/** The file appears whole or not at all. */
export function writeWhole(path: string, bytes: Uint8Array): void {
  const real = realPathOf(path);
  const draft = `${real}.new-${process.pid}`;
  try {
    writeFileSync(draft, bytes, { flush: true });
    renameSync(draft, real);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The first of `STEM-1`, `STEM-2` and so on that is free, or is a file that will do. */
function unusedName(stem: string, willDo: (path: string) => boolean): string {
  for (let number = 1; ; number++) {
    const path = `${stem}-${number}`;
    const entry = entryAt(path);
    if (!entry || (entry.isFile() && willDo(path))) return path;
  }
}

/** Returns the numbered file that holds the bytes. The same bytes are not kept twice. */
export function keepCopy(stem: string, bytes: Uint8Array): string {
  const path = unusedName(stem, (taken) => readFileSync(taken).equals(bytes));
  if (!existsSync(path)) writeWhole(path, bytes);
  return path;
}
