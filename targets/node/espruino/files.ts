// The flash that holds Storage's files. A byte can be written once, until its file is made anew.
import type { Board } from '../../boards/board.ts';

export const ERASED = '\xff';
export const HEADER_BYTES = 32;
export const NAME_BYTES = 28;
const WORD_BYTES = 4;

/** The flash that a file of this length takes. */
export const footprint = (length: number): number =>
  HEADER_BYTES + Math.ceil(length / WORD_BYTES) * WORD_BYTES;

export interface File {
  readonly bytes: string;
  /** It is one piece of a StorageFile, and its name ends in its number. */
  readonly isChunk: boolean;
}

const isErased = (bytes: string): boolean => !/[^\xff]/.test(bytes);

export class Files {
  /** In the order in which they lie. */
  readonly all = new Map<string, File>();
  /** What erased files take until they are compacted away. */
  trash = { bytes: 0, count: 0 };

  constructor(private readonly board: Board) {}

  get usedBytes(): number {
    return [...this.all.values()].reduce((sum, { bytes }) => sum + footprint(bytes.length), 0);
  }

  get freeBytes(): number {
    return this.board.storageBytes - this.usedBytes - this.trash.bytes;
  }

  copy(): Files {
    const { all, trash } = this;
    return Object.assign(new Files(this.board), { all: new Map(all), trash });
  }

  erase(name: string): boolean {
    const file = this.all.get(name);
    const { bytes, count } = this.trash;
    if (file) this.trash = { bytes: bytes + footprint(file.bytes.length), count: count + 1 };
    return this.all.delete(name);
  }

  compact(): void {
    this.trash = { bytes: 0, count: 0 };
  }

  /** A write at offset 0 makes the file, with room for `size` bytes. */
  write(name: string, bytes: string, offset = 0, size = 0, isChunk = false): void {
    size ||= bytes.length;
    if (!size) throw new Error(`Storage cannot hold an empty file. Erase "${name}" instead.`);
    const old = this.all.get(name);
    const isAlike = old?.bytes.length === size && old.isChunk === isChunk;
    if (!offset && isAlike && old.bytes === bytes) return;
    if (!offset && !(isAlike && isErased(old.bytes))) this.#create(name, size, isChunk);

    const file = this.all.get(name);
    if (!file) throw new Error(`Storage has no file "${name}". Write it at offset 0 first.`);
    const end = offset + bytes.length;
    if (end > file.bytes.length)
      throw new Error(
        `${end} bytes do not fit "${name}", which has room for ${file.bytes.length}.`,
      );
    if (!isErased(file.bytes.slice(offset, end)))
      throw new Error(`That part of "${name}" has been written already.`);
    this.all.set(name, {
      ...file,
      bytes: file.bytes.slice(0, offset) + bytes + file.bytes.slice(end),
    });
  }

  /** As on a board, the old file is gone even if the new one does not fit. */
  #create(name: string, size: number, isChunk: boolean): void {
    this.erase(name);
    if (footprint(size) > this.freeBytes) this.compact();
    if (footprint(size) > this.freeBytes)
      throw new Error(`Storage is full: "${name}" needs ${size} bytes. Erase something first.`);
    this.all.set(name, { bytes: ERASED.repeat(size), isChunk });
  }
}
