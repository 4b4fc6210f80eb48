import { attempt } from '../../node/file-error.ts';
import { FlashMemory, saveFlashOf } from '../../node/flash-memory.ts';
import { readImage } from '../../node/save/image.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { currentEntries, describeSave } from '../../pico/flasher/save-json.ts';
import { UserError } from '../../user-error.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';

export interface SaveOptions extends SetupOptions {
  save?: string;
}

export async function showSave(options: SaveOptions): Promise<void> {
  const path = options.save ?? defaultSavePath();
  const image = attempt(`read ${path}`, () => readImage(path));
  if (!image) throw new UserError(`There is no save at ${path}. Play first, or give --save FILE.`);
  const entries = currentEntries(saveFlashOf(new FlashMemory(image)));
  console.log(JSON.stringify(describeSave(entries, await loadSetup(options)), null, 2));
}
