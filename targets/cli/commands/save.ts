import type { Entries } from '../../../drivers/save/record.ts';
import { createStore } from '../../../drivers/save/store.ts';
import { SAVE_FAILED } from '../../../drivers/hardware.ts';
import { attempt } from '../../../tools/errors/file-error.ts';
import { FlashMemory, saveFlashOf } from '../../node/flash-memory.ts';
import { describeSave } from '../../node/save/describe.ts';
import { entriesOf, isDamaged, isTooNew, overrule, wouldLose } from '../../node/save/entries.ts';
import { keepCopy, unusedName } from '../../node/save/files.ts';
import { imageOf, readImage } from '../../node/save/image.ts';
import { copiedOver } from '../../node/save/owners.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { readSave } from '../../pico/flasher/board-save.ts';
import { withBoard, type BoardOptions } from '../../pico/flasher/connect.ts';
import { pushSave } from '../../pico/flasher/push.ts';
import type { Repl } from '../../pico/flasher/repl.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { agrees } from '../ask.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { BOARDS_SAVE, warnIfDamaged, warnOfDamage } from '../warn.ts';
import { withMemory } from '../with-memory.ts';

interface SaveOptions extends SetupOptions, BoardOptions {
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
    if (store.status() === SAVE_FAILED)
      throw new UserError(`Could not write ${path}. Check the disk.`);
    // Any change leaves damage behind, but there may have been none to make.
    if (isDamaged(memory)) overrule(memory, entries);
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
  if (!wouldLose(old, next)) return;
  if (!yes && !(await agrees(`${where} holds other scores or settings. Replace them?`))) {
    throw new UserError(
      `${where} holds other scores or settings, which are left as they are. Add --yes to replace them.`,
    );
  }
  const kept = unusedName(`${path}.replaced`);
  await writeFile(kept, old);
  console.log(`What is replaced is kept in ${kept}.`);
}

export async function showSave(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const memory = options.port
    ? await withBoard(options, onBoard)
    : (inFile(path) ?? noSaveAt(path));
  warnIfDamaged(memory, options.port ? BOARDS_SAVE : path);
  const setup = await loadSetup(options, { isReadOnly: true });
  console.log(JSON.stringify(describeSave(memory, setup), null, 2));
}

export async function pull(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const memory = await withBoard(options, onBoard);
  warnIfDamaged(memory, BOARDS_SAVE);
  const entries = entriesOf(memory);
  if (!Object.keys(entries).length)
    throw new UserError('The board has no save, so there is nothing to pull.');
  const old = entriesOf(inFile(path) ?? new FlashMemory());
  const next = copiedOver(old, entries);
  await setAside(old, next, path, path, options.yes);
  await writeFile(path, next);
  console.log(`The board's save is now in ${path}.`);
}

export async function push(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const memory = inFile(path) ?? noSaveAt(path);
  warnIfDamaged(memory, path);
  const entries = entriesOf(memory);
  await withBoard(options, async (repl) => {
    const old = await onBoard(repl);
    if (isDamaged(old)) {
      const copy = attempt(`keep the board's damaged save beside ${path}`, () =>
        keepCopy(`${path}.board.damaged`, imageOf(old)),
      );
      warnOfDamage(BOARDS_SAVE, copy);
    }
    const next = copiedOver(entriesOf(old), entries);
    await setAside(entriesOf(old), next, 'The board', path, options.yes);
    await pushSave(repl, next);
  });
  console.log(`The board now has the save in ${path}.`);
}
