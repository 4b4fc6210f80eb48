import { basename, dirname } from 'node:path';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { FlashMemory } from '../../node/flash-memory.ts';
import { describeSave } from '../../node/save/describe.ts';
import { entriesOf, saveAll } from '../../node/save/entries.ts';
import { readImage } from '../../node/save/files.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { BOARDS_SAVE } from '../../pico/flasher/board-save.ts';
import { withBoard } from '../../pico/flasher/connect.ts';
import {
  copyFromBoard,
  copyToBoard,
  merge,
  saveOnBoard,
  understood,
  type CopyOptions,
} from '../../pico/flasher/copy-save.ts';
import { folderAt } from '../../pico/flasher/node/folder.ts';
import { boardOptions, type BoardFlags } from '../board-options.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { warnIfDamaged } from '../warn.ts';
import { withMemory } from '../with-memory.ts';

interface SaveOptions extends SetupOptions, BoardFlags {
  save?: string;
}

/** Undefined if the file is missing or empty. */
function inFile(path: string): FlashMemory | undefined {
  const image = attempt(`read ${path}`, () => readImage(path));
  return image && understood(new FlashMemory(image));
}

function noSaveAt(path: string): never {
  throw new UserError(`There is no save at ${path}. Play first, or give --save FILE.`);
}

/** What is replaced is kept beside the file. */
const copyOptions = (path: string, options: SaveOptions): CopyOptions => ({
  ...boardOptions(options),
  name: basename(path),
  backups: folderAt(dirname(path)),
});

export async function showSave(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const memory = options.port
    ? await withBoard(boardOptions(options), saveOnBoard)
    : (inFile(path) ?? noSaveAt(path));
  warnIfDamaged(memory, options.port ? BOARDS_SAVE : path);
  const setup = await loadSetup(options, { isReadOnly: true });
  console.log(JSON.stringify(describeSave(memory, setup), null, 2));
}

export async function pull(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const copying = copyOptions(path, options);
  const entries = await copyFromBoard(copying);
  const next = await merge(entriesOf(inFile(path) ?? new FlashMemory()), entries, path, copying);
  const isSaved = await withMemory(path, (memory) => Promise.resolve(saveAll(memory, next)));
  if (!isSaved) throw new UserError(`Could not write ${path}. Check the disk.`);
  console.log(`The board's save is now in ${path}.`);
}

export async function push(options: SaveOptions): Promise<void> {
  const { save: path = defaultSavePath() } = options;
  const memory = inFile(path) ?? noSaveAt(path);
  warnIfDamaged(memory, path);
  await copyToBoard(memory, copyOptions(path, options));
  console.log(`The board now has the save in ${path}.`);
}
