// A StorageFile, which grows by chunks: files whose names end in the bytes 1, 2, 3 and so on.
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { integerOf } from './data.ts';
import { ERASED, HEADER_BYTES, NAME_BYTES, type File, type Files } from './files.ts';

const CHUNK_BYTES = 4096 - HEADER_BYTES;

const chunkName = (name: string, index: number): string =>
  name.slice(0, NAME_BYTES - 1) + String.fromCharCode(index + 1);

/** It ends at the first byte that has not been written. */
function contentOf(all: ReadonlyMap<string, File>, name: string): string {
  let text = '';
  for (let index = 0, chunk; (chunk = all.get(chunkName(name, index))); index++)
    text += chunk.bytes;
  return text.split(ERASED, 1)[0];
}

/** Each file's bytes, with a StorageFile whole under its plain name. */
export function joinedFiles(all: ReadonlyMap<string, File>): Record<string, string> {
  const entries = [...all].flatMap(([name, { bytes, isChunk }]): [string, string][] => {
    if (!isChunk) return [[name, bytes]];
    const plain = name.slice(0, -1);
    return name === chunkName(plain, 0) ? [[plain, contentOf(all, plain)]] : [];
  });
  return Object.fromEntries(entries);
}

export class StorageFile {
  readonly #files: Files;
  #mode: unknown;
  #at = 0;

  constructor(
    files: Files,
    readonly name: string,
    mode: unknown,
  ) {
    if (mode !== 'r' && mode !== 'w' && mode !== 'a')
      throw new Error("Storage.open needs a mode: 'r', 'w' or 'a'.");
    this.#files = files;
    if (mode === 'w') this.erase();
    if (mode === 'a') this.#at = this.getLength();
    this.#mode = mode;
  }

  getLength(): number {
    return contentOf(this.#files.all, this.name).length;
  }

  read(length: unknown): string | undefined {
    return this.#take((rest) => rest.slice(0, Math.max(0, integerOf(length))));
  }

  readLine(): string | undefined {
    return this.#take((rest) => rest.slice(0, rest.indexOf('\n') + 1 || undefined));
  }

  write(data: unknown): void {
    if (this.#mode !== 'w' && this.#mode !== 'a')
      throw new Error(`"${this.name}" is not open for writing. Open it with 'w' or 'a'.`);
    const bytes = asBytes(String(data));
    const offset = this.#at % CHUNK_BYTES;
    const index = (this.#at - offset) / CHUNK_BYTES;
    const room = CHUNK_BYTES - offset;
    // A board makes only one chunk at a time, so a very long write fails.
    const isNew = !this.#files.all.has(chunkName(this.name, index));
    const put = (into: number, part: string, at: number): void =>
      this.#files.write(chunkName(this.name, into), part, at, CHUNK_BYTES, true);
    if (!bytes) return;
    try {
      put(index, isNew ? bytes : bytes.slice(0, room), isNew ? 0 : offset);
      if (!isNew && bytes.length >= room) put(index + 1, bytes.slice(room), 0);
    } catch (error) {
      this.#mode = undefined;
      throw error;
    }
    this.#at += bytes.length;
  }

  erase(): void {
    for (let index = 0; this.#files.erase(chunkName(this.name, index)); index++);
    this.#mode = undefined;
  }

  #take(choose: (rest: string) => string): string | undefined {
    if (this.#mode !== 'r')
      throw new Error(`"${this.name}" is not open for reading. Open it with 'r'.`);
    const text = choose(contentOf(this.#files.all, this.name).slice(this.#at));
    this.#at += text.length;
    return text || undefined;
  }
}
