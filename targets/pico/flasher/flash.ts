// Puts the console on a board. It can be cut off at any point: running it again finishes the job.
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { SAVE_FILE_BYTES, STORAGE_BYTES, type StorageFile } from '../build/storage.ts';
import { readSave } from './board-save.ts';
import { checkFile, PROGRAMS, STORAGE, uploadFile, writeBytes } from './board-storage.ts';
import { withBoard, type BoardOptions } from './connect.ts';
import { keepSave, type KeptSave } from './keep-save.ts';
import type { Repl } from './repl.ts';

/** The program goes up inside a comment whose end is left erased until the rest has been checked. */
const OPEN = Buffer.from('/*\xff\xff', 'latin1');
const CLOSE = Buffer.from('*/');
export const FLASHED_START = Buffer.from('/**/');

interface FlashOptions extends BoardOptions {
  program: StorageFile;
  /** Where the save is kept while the board has no copy of it. */
  backupFolder: string;
  mayReplace: (files: string[]) => Promise<boolean>;
  onProgress: (share: number) => void;
  /** Told which save the board will have, before anything on it changes. */
  onSave?: (save: KeptSave) => void;
}

async function foreignPrograms(repl: Repl, present: string[]): Promise<string[]> {
  const isOurs = await repl.ask<boolean>(
    `(s=>s.substr(0,4)==atob('${OPEN.toString('base64')}')||s.indexOf('${SPARE_FILE}')>=0)(${STORAGE}.read('.bootcde')||'')`,
  );
  return present.filter((name) => PROGRAMS.includes(name) && !(name === '.bootcde' && isOurs));
}

const NO_ROOM = `Other files leave too little room in Storage. Erase them with ${STORAGE}.eraseAll(), and run this again.`;

/** Finds a Storage that is sure to be too full, while the old program is still there. */
async function checkRoom(repl: Repl, needed: number): Promise<void> {
  const ours = JSON.stringify([...PROGRAMS, SPARE_FILE]);
  const others = await repl.ask<number>(
    `${STORAGE}.list().reduce((n,f)=>${ours}.includes(f)?n:n+(${STORAGE}.read(f)||'').length,0)`,
  );
  const free = await repl.ask<number>(`${STORAGE}.getFree()`);
  if (Math.max(free, STORAGE_BYTES - others) < needed) throw new UserError(NO_ROOM);
}

/** Returns the version that the board says it is running. */
export function flashBoard(options: FlashOptions): Promise<string> {
  const { program, backupFolder, mayReplace, onProgress, onSave } = options;
  return withBoard(options, async (repl, serial) => {
    const present = await repl.ask<string[]>(`${STORAGE}.list()`);
    const foreign = await foreignPrograms(repl, present);
    if (foreign.length && !(await mayReplace(foreign))) {
      throw new UserError(
        `The board holds another program (${foreign.join(', ')}), which is left as it is. Add --yes to replace it.`,
      );
    }

    const code = Buffer.concat([OPEN, program.bytes]);
    await checkRoom(repl, code.length + SAVE_FILE_BYTES);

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
    const saveFile = save.spareFile;

    for (const name of [...PROGRAMS, SPARE_FILE]) await repl.ask(`${STORAGE}.erase('${name}')`);
    await repl.ask(`${STORAGE}.compact()`);
    if ((await repl.ask<number>(`${STORAGE}.getFree()`)) < saveFile.length + code.length) {
      throw new UserError(NO_ROOM);
    }

    let sent = 0;
    const onSent = (count: number): void =>
      onProgress((sent += count) / (saveFile.length + code.length));
    await uploadFile(repl, SPARE_FILE, saveFile, onSent);
    await uploadFile(repl, program.name, code, onSent);
    await writeBytes(repl, program.name, CLOSE, 2);
    code.set(CLOSE, 2);
    await checkFile(repl, program.name, code);
    save.dropBackup();

    await repl.restart('load');
    const version = await repl.ask<string | null>('global.statecade');
    if (version) return version;
    throw new UserError(
      'The upload is whole, but the program did not start. Connect the Espruino Web IDE and type load() to see why.',
    );
  });
}
