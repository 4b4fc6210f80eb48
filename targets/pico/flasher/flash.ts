// Puts the console on a board. It can be cut off at any point: running it again finishes the job.
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import { MODULE_PREFIX } from '../../../tools/compiler/espruino/split/files.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import {
  BOOT_FILE,
  footprint,
  isModule,
  SAVE_FILE_BYTES,
  STORAGE_BYTES,
  type StorageFile,
} from '../build/storage.ts';
import { readSave } from './board-save.ts';
import {
  cleanFreeSpace,
  holdsAll,
  isIn,
  literal,
  PROGRAMS,
  STORAGE,
  takeInventory,
  uploadFile,
  type Inventory,
} from './board-storage.ts';
import { withBoard, type BoardOptions } from './connect.ts';
import { keepSave, type KeptSave } from './keep-save.ts';
import type { Repl } from './repl.ts';

interface FlashOptions extends BoardOptions {
  /** A build's files. The program does not start without the last. */
  files: StorageFile[];
  /** Where the save is kept while the board has no copy of it. */
  backupFolder: string;
  mayReplace: (files: string[]) => Promise<boolean>;
  onProgress: (share: number) => void;
  /** Told which save the board will have, before anything on it changes. */
  onSave?: (save: KeptSave) => void;
  /** Told which of the files the board does not have yet. */
  onChanged?: (names: string[]) => void;
}

/** A cut flash can leave erased bytes at the start, which version 0.1.0 put after an open comment. */
async function foreignPrograms(repl: Repl, present: string[]): Promise<string[]> {
  const isOurs = await repl.ask<boolean>(
    `(s=>s.charCodeAt(s.substr(0,2)=='/*'?2:0)==255||s.indexOf('${MODULE_PREFIX}')>=0||s.indexOf('${SPARE_FILE}')>=0)` +
      `(${STORAGE}.read('${BOOT_FILE}')||'')`,
  );
  return present.filter((name) => PROGRAMS.includes(name) && !(name === BOOT_FILE && isOurs));
}

const isReplaceable = (name: string): boolean =>
  isModule(name) || PROGRAMS.includes(name) || name === SPARE_FILE;

const roomFor = (files: StorageFile[]): number =>
  files.reduce((sum, { bytes }) => sum + footprint(bytes.length), 0);

const NO_ROOM = `Other files leave too little room in Storage. Erase them with ${STORAGE}.eraseAll(), and run this again.`;

/** Finds a Storage that is sure to be too full, while the old program is still there. */
async function checkRoom(repl: Repl, inventory: Inventory, needed: number): Promise<void> {
  let others = 0;
  for (const [name, [length]] of inventory) if (!isReplaceable(name)) others += footprint(length);
  const free = await repl.ask<number>(`${STORAGE}.getFree()`);
  if (Math.max(free, STORAGE_BYTES - others) < needed) throw new UserError(NO_ROOM);
}

async function makeRoom(repl: Repl, needed: number): Promise<void> {
  const fits = async (): Promise<boolean> =>
    (await repl.ask<number>(`${STORAGE}.getFree()`)) >= needed;
  // A power cut while files are being moved can lose them all, so this is not done without need.
  if (await fits()) return;
  await repl.ask(`${STORAGE}.compact()`);
  if (!(await fits())) throw new UserError(NO_ROOM);
}

/** The last file is erased first and written last, so old and new files never run together. */
async function update(
  repl: Repl,
  files: StorageFile[],
  { onChanged, onProgress }: FlashOptions,
): Promise<void> {
  const inventory = await takeInventory(repl);
  const same = files.filter((file) => isIn(inventory, file));
  const leaving = [...inventory.keys()].filter(
    (name) => isReplaceable(name) && !same.some((it) => it.name === name),
  );
  onChanged?.(files.filter((file) => !same.includes(file)).map(({ name }) => name));
  if (same.length === files.length && !leaving.length) return;

  const last = files.at(-1)!;
  const sending = files.filter((file) => !same.includes(file) && file !== last);
  // Another program, or version 0.1.0, starts without that file, so programs go next.
  const programs = leaving.filter((name) => PROGRAMS.includes(name));
  for (const name of new Set([last.name, ...programs, ...leaving]))
    await repl.ask(`${STORAGE}.erase(${literal(name)})`);
  await cleanFreeSpace(repl);
  await makeRoom(repl, roomFor([...sending, last]));

  const total = [...sending, last].reduce((sum, { bytes }) => sum + bytes.length, 0);
  let sent = 0;
  const send = ({ name, bytes }: StorageFile): Promise<void> =>
    uploadFile(repl, name, bytes, (count) => onProgress((sent += count) / total));
  for (const file of sending) await send(file);
  // Those that stayed may have been moved.
  if (!(await holdsAll(repl, files.slice(0, -1))))
    throw new UserError('A file in Storage was spoilt as it was moved. Run this again.');
  await send(last);
}

/** Returns the version that the board says it is running. */
export function flashBoard(options: FlashOptions): Promise<string> {
  const { files, backupFolder, mayReplace, onSave } = options;
  return withBoard(options, async (repl, serial) => {
    const inventory = await takeInventory(repl);
    const foreign = await foreignPrograms(repl, [...inventory.keys()]);
    if (foreign.length && !(await mayReplace(foreign))) {
      throw new UserError(
        `The board holds another program (${foreign.join(', ')}), which is left as it is. Add --yes to replace it.`,
      );
    }

    await checkRoom(repl, inventory, roomFor(files) + SAVE_FILE_BYTES);

    await repl.restart('reset');
    const { memory } = await readSave(repl);
    let save: KeptSave;
    try {
      save = keepSave(memory, backupFolder, serial);
    } catch (error) {
      // Nothing has changed yet, so the program that was stopped can go on.
      await repl.restart('load');
      throw error;
    }
    onSave?.(save);
    await update(repl, [{ name: SPARE_FILE, bytes: save.spareFile }, ...files], options);
    save.dropBackup();

    await repl.restart('load');
    const version = await repl.ask<string | null>('global.statecade');
    if (version) return version;
    throw new UserError(
      'The upload is whole, but the program did not start. Connect the Espruino Web IDE and type load() to see why.',
    );
  });
}
