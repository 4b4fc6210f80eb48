// Puts what a board says into the user's names and lines, if its code is what the source builds.
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { keyTranslator, translateError } from '../../../tools/compiler/locations/translate.ts';
import type { StorageFile } from '../build/storage.ts';
import { isIn, takeInventory } from '../flasher/board-storage.ts';
import { sealed } from '../flasher/ownership.ts';
import type { Repl } from '../flasher/repl.ts';

export interface MappedFiles {
  files: StorageFile[];
  map?: CodeMap;
}

export type Translate = Record<'error' | 'keys', (text: string) => string>;

export async function translatorFor(
  repl: Repl,
  { files, map }: MappedFiles,
): Promise<Translate | undefined> {
  if (!map) return undefined;
  const inventory = await takeInventory(repl);
  if (!files.every((file) => isIn(inventory, file) || isIn(inventory, sealed(file))))
    return undefined;
  return { error: (text) => translateError(text, map, files[0].name), keys: keyTranslator(map) };
}
