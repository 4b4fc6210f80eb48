// How Espruino lays out Storage in flash, on every board. A file is its size, its name and its bytes.
import { footprint, HEADER_BYTES, type StorageFile } from '../build/storage.ts';

const [FLAGS_AT, NAME_AT] = [3, 4];
const [IS_TABLE, IS_CHUNK] = [32, 64];
const BLANK = -1;

export interface StoredFile extends StorageFile {
  bytes: Buffer;
  /** A StorageFile is several, each with its number after its name. */
  isChunk: boolean;
}

/** Replaces all files, and gives the first that did not fit. */
export function layOut(storage: Buffer, files: readonly StorageFile[]): StorageFile | undefined {
  storage.fill(0xff);
  let at = 0;
  for (const file of files) {
    const { name, bytes } = file;
    if (at + footprint(bytes.length) > storage.length) return file;
    storage.fill(0, at, at + HEADER_BYTES).writeUInt32LE(bytes.length, at);
    storage.write(name, at + NAME_AT, 'latin1');
    storage.set(bytes, at + HEADER_BYTES);
    at += footprint(bytes.length);
  }
  return undefined;
}

/** The files that have not been erased, as views of `storage`. */
export function* filesIn(storage: Buffer, pageBytes: number): Generator<StoredFile> {
  for (let at = 0; at + HEADER_BYTES <= storage.length;) {
    if (storage.readInt32LE(at) === BLANK) {
      at += pageBytes - (at % pageBytes);
      continue;
    }
    const [size, start] = [storage.readUIntLE(at, 3), at + HEADER_BYTES];
    const [name] = storage.toString('latin1', at + NAME_AT, start).split('\0');
    const flags = storage[at + FLAGS_AT];
    const bytes = storage.subarray(start, start + size);
    if (name && !(flags & IS_TABLE)) yield { name, bytes, isChunk: !!(flags & IS_CHUNK) };
    at += footprint(size);
  }
}

/** With their bytes as text, and each StorageFile whole. */
export function asTexts(stored: Iterable<StoredFile>): Record<string, string> {
  const files = new Map<string, string>();
  const all = [...stored].sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const { name, bytes, isChunk } of all) {
    const [key, text] = [isChunk ? name.slice(0, -1) : name, bytes.toString('latin1')];
    files.set(key, isChunk ? (files.get(key) ?? '') + text.split('\xff')[0] : text);
  }
  return Object.fromEntries(files);
}
