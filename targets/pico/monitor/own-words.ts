// Puts what a board says into the user's names and lines, if its code is what the source builds.
import type { CodeMap } from '../../../tools/compiler/places/source-map.ts';
import { keyTranslator, translateError } from '../../../tools/compiler/places/translate.ts';
import type { StorageFile } from '../build/storage.ts';
import { holds } from '../flasher/board-storage.ts';
import { FLASHED_START } from '../flasher/flash.ts';
import type { Repl } from '../flasher/repl.ts';

export interface MappedFile extends StorageFile {
  map?: CodeMap;
}

export type Translate = Record<'error' | 'keys', (text: string) => string>;

/** How many bytes come before the file's own on the board, or undefined if it holds something else. */
export async function offsetOnBoard(
  repl: Repl,
  { name, bytes }: StorageFile,
): Promise<number | undefined> {
  for (const start of [FLASHED_START, new Uint8Array()])
    if (await holds(repl, name, Buffer.concat([start, bytes]))) return start.length;
  return undefined;
}

export async function translatorFor(repl: Repl, file: MappedFile): Promise<Translate | undefined> {
  const offset = await offsetOnBoard(repl, file);
  const { map, name } = file;
  if (offset === undefined || !map) return undefined;
  const shift = (text: string): string =>
    text.replace(/(?<=:1:|line 1 col )\d+/g, (column) => `${+column - offset}`);
  return {
    error: (text) => translateError(offset ? shift(text) : text, map, name),
    keys: keyTranslator(map),
  };
}
