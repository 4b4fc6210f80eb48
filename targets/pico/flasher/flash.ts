// Puts the console on a board. It can be cut off at any point: running it again finishes the job.
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import {
  roomFor,
  BOOT_FILE,
  isModule,
  SAVE_FILE_BYTES,
  type StorageFile,
} from '../build/storage.ts';
import { readSave } from './board-save.ts';
import { isIn } from './board-storage.ts';
import { Installer, type InstallOptions } from './install.ts';
import { keepSave, type KeptSave } from './keep-save.ts';
import { PROGRAMS } from '../build/seal.ts';
import { hasConsole } from './ownership.ts';
import { startProgram } from './start.ts';

interface FlashOptions extends InstallOptions {
  /** A build's files. The program does not start without the last. */
  files: StorageFile[];
  map?: CodeMap;
  /** Told which save the board will have, before anything on it changes. */
  onSave?: (save: KeptSave) => void;
  /** Told which of the files the board does not have yet. */
  onChanged?: (names: string[]) => void;
}

/** Returns the version that the board says it is running. */
export function flashBoard(options: FlashOptions): Promise<string> {
  const { files, map, backupFolder, onSave, onChanged } = options;
  return Installer.on(options, async (installer) => {
    const { repl, serial, inventory } = installer;
    const present = [...inventory.keys()];
    const programs = present.filter((name) => PROGRAMS.includes(name));
    const leaving = [...programs, ...present.filter(isModule), SPARE_FILE];
    await installer.checkRoom(roomFor(files) + SAVE_FILE_BYTES, leaving);
    const isOurs = await hasConsole(repl);
    const foreign = programs.filter((name) => !(name === BOOT_FILE && isOurs));
    await installer.askAbout(foreign, `The board holds another program (${foreign.join(', ')})`);

    const save = await installer.stopFor(async () =>
      keepSave((await readSave(repl)).memory, backupFolder, serial),
    );
    onSave?.(save);
    onChanged?.(files.filter((file) => !isIn(inventory, file)).map(({ name }) => name));
    await installer.put([{ name: SPARE_FILE, bytes: save.spareFile }, ...files], leaving);
    save.dropBackup();

    return startProgram(repl, {
      state: 'global.statecade',
      caught: 'global.statecadeError',
      map,
      name: BOOT_FILE,
    });
  });
}
