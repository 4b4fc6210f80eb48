// Puts the console on a board. It can be cut off at any point: running it again finishes the job.
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { describeDamage } from '../../node/save/entries.ts';
import {
  roomFor,
  BOOT_FILE,
  isModule,
  SAVE_FILE_BYTES,
  type StorageFile,
} from '../build/storage.ts';
import { BOARDS_SAVE, readSave } from './board-save.ts';
import { holdsAny, isIn } from './board-storage.ts';
import type { User } from './host.ts';
import { Installer, type InstallOptions } from './install.ts';
import { keepSave, type KeptSave } from './keep-save.ts';
import { PROGRAMS, SEAL_START, sealed } from '../build/seal.ts';
import { hasConsole, isUploaded } from './ownership.ts';
import { startProgram } from './start.ts';

interface FlashOptions extends InstallOptions {
  /** A build's files. The program does not start without the last. */
  files: StorageFile[];
  map?: CodeMap;
}

const SAVE_FROM: Record<KeptSave['source'], string> = {
  board: 'the scores and settings that the board had',
  backup: 'the scores and settings that this computer kept when an earlier flash was cut off',
  nowhere: 'a blank save, as the board had no scores or settings',
};

function tellOf({ damagedCopy, setAside }: KeptSave, { onNews, onWarning }: User): void {
  if (damagedCopy) onWarning?.(describeDamage(BOARDS_SAVE, damagedCopy));
  if (!setAside) return;
  onNews?.(
    'The board has been saved to since a flash was cut off, so its save stays. ' +
      `The one from before is kept in ${setAside}.`,
  );
}

/** The user may have added code of their own to the boot file of the console on the board. */
async function mindEdits(installer: Installer, built: StorageFile[]): Promise<void> {
  const { repl, inventory } = installer;
  const isCopy = built.some((file) => file.name === BOOT_FILE && isIn(inventory, file));
  if (isCopy || (await isUploaded(repl, inventory, BOOT_FILE))) return;
  if (await holdsAny(repl, BOOT_FILE, [SEAL_START]))
    await installer.askAbout([BOOT_FILE], `The console's ${BOOT_FILE} has been edited`);
  // One from version 0.1.0 or the Web IDE has no seal to tell by.
  else installer.keepCopyOf(BOOT_FILE);
}

/** Gives what to tell the user, once the board has said that it is running. */
export function flashBoard(options: FlashOptions): Promise<string> {
  const { map, backups, onNews } = options;
  const files = options.files.map((file) => (file.name === BOOT_FILE ? sealed(file) : file));
  return Installer.on(options, async (installer) => {
    const { repl, serial, inventory } = installer;
    const present = [...inventory.keys()];
    const programs = present.filter((name) => PROGRAMS.includes(name));
    const leaving = [...programs, ...present.filter(isModule), SPARE_FILE];
    await installer.checkRoom(roomFor(files) + SAVE_FILE_BYTES, leaving);
    const isOurs = await hasConsole(repl);
    const foreign = programs.filter((name) => !(name === BOOT_FILE && isOurs));
    await installer.askAbout(foreign, `The board holds another program (${foreign.join(', ')})`);
    if (isOurs) await mindEdits(installer, options.files);

    const save = await installer.stopFor(async () =>
      keepSave((await readSave(repl)).memory, backups, serial),
    );
    tellOf(save, options);
    const changed = files.filter((file) => !isIn(inventory, file));
    onNews?.(`Files that the board does not have yet: ${changed.length} of ${files.length}.`);
    await installer.put([{ name: SPARE_FILE, bytes: save.spareFile }, ...files], leaving);
    await save.dropBackup();

    const version = await startProgram(repl, {
      state: 'global.statecade',
      caught: 'global.statecadeError',
      map,
      name: BOOT_FILE,
    });
    return `Statecade ${version} is checked and running, with ${SAVE_FROM[save.source]}.`;
  });
}
