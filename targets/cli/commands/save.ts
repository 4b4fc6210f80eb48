import { existsSync } from 'node:fs';
import type { Entries } from '../../../drivers/save/record.ts';
import { createStore } from '../../../drivers/save/store.ts';
import { SAVE_OK } from '../../../drivers/hardware.ts';
import { attempt } from '../../node/file-error.ts';
import { FlashMemory, saveFlashOf } from '../../node/flash-memory.ts';
import { describeSave } from '../../node/save/describe.ts';
import { entriesOf, isTooNew } from '../../node/save/entries.ts';
import { readImage } from '../../node/save/image.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { readSave } from '../../pico/flasher/board-save.ts';
import { withBoard, type BoardOptions } from '../../pico/flasher/connect.ts';
import { pushSave } from '../../pico/flasher/push.ts';
import type { Repl } from '../../pico/flasher/repl.ts';
import { UserError } from '../../user-error.ts';
import { agrees } from '../ask.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { withMemory } from '../with-memory.ts';

export interface SaveOptions extends SetupOptions, BoardOptions {
  save?: string;
  yes?: boolean;
}

function understood(memory: FlashMemory): FlashMemory {
  if (!isTooNew(memory)) return memory;
  throw new UserError('The save is in a newer format, and was left as it is. Update Statecade.');
}

/** Undefined if the file is missing or empty. */
function inFile(path: string): FlashMemory | undefined {
  const image = attempt(`read ${path}`, () => readImage(path));
  return image && understood(new FlashMemory(image));
}

function noSaveAt(path: string): never {
  throw new UserError(`There is no save at ${path}. Play first, or give --save FILE.`);
}

const onBoard = async (repl: Repl): Promise<FlashMemory> =>
  understood((await readSave(repl)).memory);

const writeFile = (path: string, entries: Entries): Promise<void> =>
  withMemory(path, (memory) => {
    const store = createStore(saveFlashOf(memory));
    for (const key of Object.keys({ ...entriesOf(memory), ...entries })) {
      store.tidy();
      store.set(key, entries[key] ?? '');
    }
    if (store.status() !== SAVE_OK) throw new UserError(`Could not write ${path}. Check the disk.`);
    return Promise.resolve();
  });

/** Asks before anything would be lost, and keeps what is replaced in a file beside `path`. */
async function setAside(
  old: Entries,
  next: Entries,
  where: string,
  path: string,
  yes?: boolean,
): Promise<void> {
  if (Object.keys(old).every((key) => old[key] === next[key])) return;
  if (!yes && !(await agrees(`${where} holds other scores or settings. Replace them?`))) {
    throw new UserError(
      `${where} holds other scores or settings, which are left as they are. Add --yes to replace them.`,
    );
  }
  let number = 1;
  while (existsSync(`${path}.replaced-${number}`)) number++;
  await writeFile(`${path}.replaced-${number}`, old);
  console.log(`What is replaced is kept in ${path}.replaced-${number}.`);
}

export async function showSave(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const memory = options.port
    ? await withBoard(options, onBoard)
    : (inFile(path) ?? noSaveAt(path));
  console.log(JSON.stringify(describeSave(memory, await loadSetup(options)), null, 2));
}

export async function pull(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const entries = entriesOf(await withBoard(options, onBoard));
  if (!Object.keys(entries).length)
    throw new UserError('The board has no save, so there is nothing to pull.');
  const old = inFile(path);
  if (old) await setAside(entriesOf(old), entries, path, path, options.yes);
  await writeFile(path, entries);
  console.log(`The board's save is now in ${path}.`);
}

export async function push(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const entries = entriesOf(inFile(path) ?? noSaveAt(path));
  await withBoard(options, async (repl) => {
    await setAside(entriesOf(await onBoard(repl)), entries, 'The board', path, options.yes);
    await pushSave(repl, entries);
  });
  console.log(`The board now has the save in ${path}.`);
}
