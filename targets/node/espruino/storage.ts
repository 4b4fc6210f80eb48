// The module `Storage`.
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import type { Boot } from './boot.ts';
import { bytesOf, codesOf, integerOf, isObject, textOf } from './data.ts';
import { bufferOf } from './buffer.ts';
import { NAME_BYTES, type Files } from './files.ts';
import { parseShortJson, shortJson, strictJson } from './json.ts';
import { withLacking } from './not-simulated.ts';
import { StorageFile } from './storage-file.ts';

/** A board cuts a long name short, and takes "c:" for a drive. */
const fileName = (name: unknown): string =>
  asBytes(String(name)).slice(0, NAME_BYTES).replace(/^.:/, '');

export function storageOn(boot: Boot, files: Files): object {
  function read(name: unknown, offset?: unknown, length?: unknown): string | undefined {
    const rest = files.all.get(fileName(name))?.bytes.slice(Math.max(0, integerOf(offset)));
    return integerOf(length) > 0 ? rest?.slice(0, integerOf(length)) : rest;
  }

  /** A board lets this pass, and then has no program. */
  function ownName(name: unknown): string {
    const file = fileName(name);
    if (Object.hasOwn(files.installed, file))
      boot.complain(
        `The file "${file}" in Storage is part of the program, which stops if it is written or erased. Use another name, and erase only your own files.`,
      );
    return file;
  }

  function write(name: unknown, data: unknown, offset?: unknown, size?: unknown): boolean {
    if (isObject(data) || data instanceof Date) return write(name, strictJson(data));
    if (data === undefined || data === null)
      throw new Error(`Storage.write has no data for "${fileName(name)}".`);
    if (integerOf(offset) < 0 || integerOf(size) < 0) return false;
    const bytes = typeof data === 'string' ? asBytes(data) : textOf(bytesOf(data));
    files.write(ownName(name), bytes, integerOf(offset), integerOf(size));
    return true;
  }

  const storage = {
    read,
    write,
    writeJSON: (name: unknown, data: unknown): boolean => write(name, shortJson(data)),
    readJSON(name: unknown, isQuiet?: unknown): unknown {
      const text = read(name);
      try {
        return text && parseShortJson(text);
      } catch {
        if (isQuiet) return undefined;
        throw new SyntaxError(`The file "${fileName(name)}" in Storage is not JSON.`);
      }
    },
    readArrayBuffer(name: unknown): ArrayBuffer | undefined {
      const text = read(name);
      return text === undefined ? undefined : bufferOf(codesOf(text));
    },
    erase: (name: unknown): void => void files.erase(ownName(name)),
    eraseAll: (): void =>
      boot.complain(
        'Storage.eraseAll() erases the program too, which runs from Storage and stops there and then. Erase your own files by name.',
      ),
    compact: (): void => files.compact(),
    list(pattern?: string | RegExp, filter?: unknown): string[] {
      const wanted = isObject(filter) && 'sf' in filter ? !!filter.sf : undefined;
      return [...files.all]
        .filter(([name, { isChunk }]) => wanted !== !isChunk && (!isChunk || name.endsWith('\x01')))
        .map(([name]) => (wanted ? name.slice(0, -1) : name))
        .filter((name) =>
          typeof pattern === 'string' ? name.includes(pattern) : !pattern || name.match(pattern),
        );
    },
    getFree: (): number => files.freeBytes,
    getStats: (): object => ({
      ...{ totalBytes: boot.board.storageBytes, freeBytes: files.freeBytes },
      ...{ fileBytes: files.usedBytes, fileCount: files.all.size },
      ...{ trashBytes: files.trash.bytes, trashCount: files.trash.count },
    }),
    open: (name: unknown, mode: unknown): StorageFile =>
      withLacking(boot, 'StorageFile', new StorageFile(files, fileName(name), mode), ['pipe']),
  };
  return withLacking(boot, 'require("Storage")', storage, ['hash', 'optimise']);
}
