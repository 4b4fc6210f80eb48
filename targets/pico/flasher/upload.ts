// Puts a compiled machine into a board's Storage, as a module.
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { bytesOf } from '../../node/bytes.ts';
import type { Board } from '../../boards/board.ts';
import { NAME_BYTES } from '../../node/espruino/files.ts';
import { isModuleName, NAME_RULE } from '../../node/program/module-name.ts';
import { literalOf } from '../build/literal.ts';
import {
  roomFor,
  BOOT_FILE,
  checkModules,
  count,
  isConsolesFile,
  isModule,
  type Build,
  type StorageFile,
} from '../build/storage.ts';
import { isIn } from './board-storage.ts';
import { Installer, type InstallOptions } from './install.ts';
import { PROGRAMS, sealed } from '../build/seal.ts';
import { hasConsole, isUploaded } from './ownership.ts';
import { startProgram } from './start.ts';

interface UploadOptions extends InstallOptions, Pick<Build, 'modules'> {
  name: string;
  code: Uint8Array;
  /** The files of the modules that it requires. */
  required?: StorageFile[];
  map?: CodeMap;
  /** Whether to start the module at power-on, in place of the board's program. */
  start: boolean;
  input?: unknown;
}

const APP = '.app.js';

export function checkModuleName(name: string): void {
  if (isConsolesFile(name)) {
    throw new UserError(
      `A module cannot be called ${JSON.stringify(name)}, as the console's files are. Give --name another name.`,
    );
  }
  if (isModuleName(name)) return;
  throw new UserError(
    `A module cannot be called ${JSON.stringify(name)}. Give --name ${NAME_RULE}.`,
  );
}

export function starterFor(name: string, input: unknown, board?: Board): StorageFile {
  const file = board?.runsApps ? name + APP : BOOT_FILE;
  if (file.length > NAME_BYTES)
    throw new UserError(
      `${file} is too long a name for Storage. Give --name up to ${NAME_BYTES - APP.length} characters.`,
    );
  const code = `var actor=require("${name}").createActor(${literalOf({ input })}).start();`;
  return { name: file, bytes: bytesOf(code) };
}

/** With `start`, returns the status of the machine: "active", "done" or "stopped". */
export function uploadModule(options: UploadOptions): Promise<string | undefined> {
  const { name, code, required = [], modules = {}, map, start, input } = options;
  // Each needs those before it, so a cut leaves nothing that would start without its modules.
  const plain = [...required, { name, bytes: code }, ...(start ? [starterFor(name, input)] : [])];
  const files = plain.map(sealed);
  return Installer.on(options, async (installer) => {
    const { repl, inventory } = installer;
    const builtIn = (await repl.ask<string | null>('process.env.MODULES'))?.split(',') ?? [];
    if (builtIn.includes(name)) {
      throw new UserError(`The firmware has a module called ${name}. Give --name another name.`);
    }
    const present = [...inventory.keys()];
    checkModules({ modules }, [...builtIn, ...present]);
    const replaced = present.filter(
      (file) => plain.some((it) => it.name === file) || (start && PROGRAMS.includes(file)),
    );
    // The console's modules are of no use without its boot file.
    const leaving = [...replaced, ...(start ? present.filter(isModule) : [])];
    const advice = start ? '' : " Or add --start, which replaces the board's program.";
    await installer.checkRoom(roomFor(files), leaving, advice, Object.keys(modules));
    const strangers: string[] = [];
    for (const file of replaced) {
      const isCopy = plain.some((it) => it.name === file && isIn(inventory, it));
      const isConsole = file === BOOT_FILE && (await hasConsole(repl));
      if (isConsole || !(isCopy || (await isUploaded(repl, inventory, file)))) strangers.push(file);
    }
    await installer.askAbout(
      strangers,
      `The board holds ${strangers.join(' and ')}, which upload did not write`,
    );

    // A running program reads its functions from Storage, where they may be about to move.
    await repl.stop();
    await installer.put(files, leaving);
    if (!start) return void (await repl.restart('load'));
    return startProgram(repl, {
      state: 'global.actor&&actor.getSnapshot().status',
      caught: "global.actor&&(s=>s.status=='error'&&[s.error])(actor.getSnapshot())",
      map,
      name,
    });
  });
}

/** `status` is what `uploadModule` gave for these files, of which the machine's is the first. */
export function describeUpload(files: StorageFile[], status?: string): string {
  const outcome = !status
    ? `To run it there: require("${files[0].name}").createActor().start()`
    : status === 'active'
      ? 'It is running as `actor`, and starts at every power-on.'
      : `It started as \`actor\` and is already ${status}. It starts again at every power-on.`;
  const lines = files.map(
    ({ name, bytes }) => `${name} is on the board and checked: ${count(bytes.length)} bytes.`,
  );
  return [...lines, outcome].join('\n');
}
