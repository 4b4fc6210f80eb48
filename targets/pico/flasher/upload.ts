// Puts a compiled machine into a board's Storage, as a module.
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { BOOT_FILE, footprint, isModule, STORAGE_BYTES } from '../build/storage.ts';
import { cleanFreeSpace, literal, PROGRAMS, STORAGE, uploadFile } from './board-storage.ts';
import { withBoard, type BoardOptions } from './connect.ts';
import type { Repl } from './repl.ts';

interface UploadOptions extends BoardOptions {
  name: string;
  code: Uint8Array;
  /** A program that starts the module at power-on, in place of the board's own. */
  starter?: string;
  mayReplace: (files: string[]) => Promise<boolean>;
  onProgress: (share: number) => void;
}

const LONGEST_NAME = 28;
const STARTER_MARK = '/*statecade upload*/';
/** The starter's last statement sets it. */
const STARTED = 'statecadeStarted';

export function checkModuleName(name: string): void {
  if (name === SPARE_FILE || isModule(name)) {
    throw new UserError(
      `A module cannot be called ${JSON.stringify(name)}, as the console's files are. Give --name another name.`,
    );
  }
  if (/^\w[\w.-]*$/.test(name) && name.length <= LONGEST_NAME) return;
  throw new UserError(
    `A module cannot be called ${JSON.stringify(name)}. ` +
      `Give --name up to ${LONGEST_NAME} letters, digits, dashes and dots.`,
  );
}

/** The files that are about to go, but for those that an earlier upload wrote. */
async function strangersAmong(repl: Repl, files: string[], name: string): Promise<string[]> {
  const strangers: string[] = [];
  for (const file of files) {
    const mark = file === name ? 'createActor' : STARTER_MARK;
    // A file that ends in erased flash is what a cut upload leaves.
    const isOurs = await repl.ask<boolean>(
      `(s=>s.indexOf('${mark}')>=0||s.charCodeAt(s.length-1)==255)(${STORAGE}.read('${file}')||'')`,
    );
    if (!isOurs) strangers.push(file);
  }
  return strangers;
}

async function checkRoom(repl: Repl, needed: number, leaving: string[]): Promise<void> {
  const staying = await repl.ask<number[]>(
    `${STORAGE}.list().filter(f=>!${JSON.stringify(leaving)}.includes(f)).map(f=>(${STORAGE}.read(f)||'').length)`,
  );
  const room = staying.reduce((left, length) => left - footprint(length), STORAGE_BYTES);
  const free = Math.max(room, await repl.ask<number>(`${STORAGE}.getFree()`));
  if (needed <= free) return;
  throw new UserError(
    `This takes ${needed} bytes of Storage, and the board has ${free} free, so nothing was changed. ` +
      "Erase some files, compile with --lean, or add --start to replace the board's program.",
  );
}

export function uploadModule(options: UploadOptions): Promise<void> {
  const { name, code, starter, mayReplace, onProgress } = options;
  const boot = starter && Buffer.from(`${STARTER_MARK}${starter};var ${STARTED}=1;`, 'latin1');
  return withBoard(options, async (repl) => {
    const builtIn = await repl.ask<string | null>('process.env.MODULES');
    if (builtIn?.split(',').includes(name)) {
      throw new UserError(`The firmware has a module called ${name}. Give --name another name.`);
    }
    const present = await repl.ask<string[]>(`${STORAGE}.list()`);
    const replaced = present.filter((file) => file === name || (boot && PROGRAMS.includes(file)));
    // The console's modules are of no use without its boot file, which goes before them.
    const leaving = [...replaced, ...(boot ? present.filter(isModule) : [])];
    await checkRoom(repl, footprint(code.length) + (boot ? footprint(boot.length) : 0), leaving);
    const strangers = await strangersAmong(repl, replaced, name);
    if (strangers.length && !(await mayReplace(strangers))) {
      throw new UserError(
        `The board holds ${strangers.join(' and ')}, which is left as it is. Add --yes to replace it.`,
      );
    }

    // A running program reads its functions from Storage, where they are about to move.
    await repl.restart('reset');
    for (const file of leaving) await repl.ask(`${STORAGE}.erase(${literal(file)})`);
    await cleanFreeSpace(repl);
    await repl.ask(`${STORAGE}.compact()`);
    let sent = 0;
    await uploadFile(repl, name, code, (count) => onProgress((sent += count) / code.length));
    if (boot) await uploadFile(repl, BOOT_FILE, boot, () => {});
    await repl.restart('load');
    if (boot && !(await repl.ask<number | null>(`global.${STARTED}`))) {
      throw new UserError(
        'The upload is whole, but the machine did not start. If it needs input, give --input. ' +
          'Otherwise connect the Espruino Web IDE and type load() to see why.',
      );
    }
  });
}
