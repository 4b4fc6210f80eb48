// The flash that holds Storage's files. A byte can be written once, until its file is made anew.
import type { Board } from '../../boards/board.ts';
import { TerseError } from './errors.ts';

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

const NO_TRASH = { bytes: 0, count: 0, contentBytes: 0 };

export class Files {
  /** In the order in which they lie. */
  readonly all = new Map<string, File>();
  /** What erased files take until they are compacted away. */
  trash = NO_TRASH;

  constructor(
    private readonly board: Board,
    /** The files of the program itself. */
    readonly installed: Readonly<Record<string, string>> = {},
  ) {
    for (const [name, bytes] of Object.entries(installed))
      this.all.set(name, { bytes, isChunk: false });
  }

  get usedBytes(): number {
    return [...this.all.values()].reduce((sum, { bytes }) => sum + footprint(bytes.length), 0);
  }

  get freeBytes(): number {
    return this.board.storageBytes - this.usedBytes - this.trash.bytes;
  }

  copy(): Files {
    const { all, trash } = this;
    return Object.assign(new Files(this.board, this.installed), { all: new Map(all), trash });
  }

  erase(name: string): boolean {
    const file = this.all.get(name);
    if (!file) return false;
    const { bytes, count, contentBytes } = this.trash;
    this.trash = {
      bytes: bytes + footprint(file.bytes.length),
      count: count + 1,
      contentBytes: contentBytes + file.bytes.length,
    };
    return this.all.delete(name);
  }

  compact(): void {
    this.trash = NO_TRASH;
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
    const needed = footprint(size);
    if (needed > this.freeBytes && needed < this.#hopedFor()) this.compact();
    if (needed > this.freeBytes) {
      throw new TerseError(
        'Unable to find or create file',
        `Storage is full: "${name}" needs ${needed} bytes, and ${this.freeBytes} are free. Erase files, and call compact()`,
      );
    }
    this.all.set(name, { bytes: ERASED.repeat(size), isChunk });
  }

  /**
   * Espruino compacts only if this guess at the room is enough. It leaves out the headers of erased
   * files, and counts the empty pages more than once.
   */
  #hopedFor(): number {
    const { freeBytes, board } = this;
    let bytes = this.trash.contentBytes + (freeBytes < HEADER_BYTES ? 0 : freeBytes);
    for (let rest = board.storagePageBytes; rest < freeBytes; rest += board.storagePageBytes)
      bytes += rest;
    return bytes;
  }
}
