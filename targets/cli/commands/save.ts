import { existsSync } from 'node:fs';
import type { Entries } from '../../../drivers/save/record.ts';
import { createStore, GENERATION } from '../../../drivers/save/store.ts';
import { SAVE_OK } from '../../../drivers/hardware.ts';
import { attempt } from '../../node/file-error.ts';
import { FlashMemory, saveFlashOf } from '../../node/flash-memory.ts';
import { readImage } from '../../node/save/image.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { readSave } from '../../pico/flasher/board-save.ts';
import { withBoard, type BoardOptions } from '../../pico/flasher/connect.ts';
import { pushSave } from '../../pico/flasher/push.ts';
import type { Repl } from '../../pico/flasher/repl.ts';
import { currentEntries, describeSave } from '../../pico/flasher/save-json.ts';
import { UserError } from '../../user-error.ts';
import { agrees } from '../ask.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { withMemory } from '../with-memory.ts';

export interface SaveOptions extends SetupOptions, BoardOptions {
  save?: string;
  yes?: boolean;
}

const filled = (memory: FlashMemory): Entries =>
  Object.fromEntries(
    Object.entries(currentEntries(saveFlashOf(memory))).filter(
      ([key, value]) => value && key !== GENERATION,
    ),
  );

function inFile(path: string): Entries {
  const image = attempt(`read ${path}`, () => readImage(path));
  if (!image) throw new UserError(`There is no save at ${path}. Play first, or give --save FILE.`);
  return filled(new FlashMemory(image));
}

const onBoard = async (repl: Repl): Promise<Entries> => filled((await readSave(repl)).memory);

const writeFile = (path: string, entries: Entries): Promise<void> =>
  withMemory(path, (memory) => {
    const store = createStore(saveFlashOf(memory));
    for (const key of Object.keys({ ...filled(memory), ...entries })) {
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
  const entries = options.port
    ? await withBoard(options, onBoard)
    : inFile(options.save ?? defaultSavePath());
  console.log(JSON.stringify(describeSave(entries, await loadSetup(options)), null, 2));
}

export async function pull(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const entries = await withBoard(options, onBoard);
  if (!Object.keys(entries).length)
    throw new UserError('The board has no save, so there is nothing to pull.');
  if (existsSync(path)) await setAside(inFile(path), entries, path, path, options.yes);
  await writeFile(path, entries);
  console.log(`The board's save is now in ${path}.`);
}

export async function push(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const entries = inFile(path);
  await withBoard(options, async (repl) => {
    await setAside(await onBoard(repl), entries, 'The board', path, options.yes);
    await pushSave(repl, entries);
  });
  console.log(`The board now has the save in ${path}.`);
}
