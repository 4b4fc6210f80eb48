// The arithmetic of the Pico's program storage.
import { SPARE_BYTES, SPARE_FILE, SPARE_LABEL } from '../../../drivers/save/store.ts';
import type { BoardName } from '../../boards/board.ts';
import { boardNamed } from '../../boards/index.ts';
import { levelTaker } from '../../node/hosts.ts';
import type { Modules } from '../../node/program/program.ts';
import type { Setup } from '../../node/setup.ts';
import { MODULE_PREFIX } from '../../../tools/compiler/espruino/split/files.ts';
import type { Mark } from '../../../tools/compiler/emit/marks.ts';
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import { UserError } from '../../../tools/errors/user-error.ts';

/** The file that Espruino runs at power-on, straight from flash. */
export const BOOT_FILE = '.bootcde';

export const isModule = (name: string): boolean => name.startsWith(MODULE_PREFIX);

export const isConsolesFile = (name: string): boolean => name === SPARE_FILE || isModule(name);

export interface StorageFile {
  name: string;
  bytes: Uint8Array;
}

/** A project, as it goes to a board. */
export interface Build {
  /** By default the Pico. */
  board?: BoardName;
  /** A machine's own comes first, and then the modules that it requires. */
  files: StorageFile[];
  /** Where those modules came from, and which of them were not found. */
  modules?: Modules;
  /** From the bytes of those files to the source. */
  map?: CodeMap;
  /** The boot file that starts a module. */
  starter?: StorageFile;
  /** The Storage that it needs beside these, for its save. */
  saveBytes?: number;
  /** In a build for the profiler, the transition that each mark stands for. */
  marks?: Mark[];
  /** For a board whose own tool installs it: the folder that the tool takes, and how. */
  app?: { files: StorageFile[]; advice: string };
}

export const filesOf = ({ files, starter }: Build): StorageFile[] =>
  starter ? [...files, starter] : files;

export const HEADER_BYTES = 32;
const WORD_BYTES = 4;

export const footprint = (length: number): number =>
  HEADER_BYTES + Math.ceil(length / WORD_BYTES) * WORD_BYTES;

export const roomFor = (files: StorageFile[]): number =>
  files.reduce((sum, { bytes }) => sum + footprint(bytes.length), 0);

/** What the save file takes. Flashing adds it, so it is not among a build's files. */
export const SAVE_FILE_BYTES = footprint(SPARE_LABEL.length + SPARE_BYTES);

export const excessOf = (build: Build): number =>
  roomFor(filesOf(build)) + (build.saveBytes ?? 0) - boardNamed(build.board).storageBytes;

export const count = (bytes: number): string => bytes.toLocaleString('en');

type Requiring = Pick<Build, 'modules'>;

/** Of each module that it requires, and that was not found and is not among `present`. */
export const problemsOf = ({ modules = {} }: Requiring, present: string[] = []): string[] =>
  Object.entries(modules).flatMap(([name, module]) =>
    'problem' in module && !present.includes(name) ? module.problem : [],
  );

export function checkModules(build: Requiring, present?: string[]): void {
  const problems = problemsOf(build, present);
  if (problems.length) throw new UserError(problems.join('\n'));
}

/** Throws unless it fits its board's Storage. */
export function checkFit(build: Build, advice = 'Shorten some text, or give --lean.'): void {
  const excess = excessOf(build);
  if (excess <= 0) return;
  const { name, storageBytes } = boardNamed(build.board);
  const modules = build.modules ? build.files.slice(1) : [];
  const others = [
    ...modules.map((file) => `the module ${file.name} (${count(roomFor([file]))})`),
    ...(build.saveBytes ? [`its save file (${count(build.saveBytes)})`] : []),
  ];
  const own = `The program (${count(roomFor(filesOf(build)) - roomFor(modules))} bytes)`;
  const all = new Intl.ListFormat('en-GB').format([own, ...others]);
  throw new UserError(
    `${all} ${others.length ? 'are' : 'is'} ${count(excess)} over the ` +
      `${name}'s ${count(storageBytes)} bytes of Storage. ${advice}`,
  );
}

export function adviceFor({ content: { levels } }: Setup): string {
  if (!levels?.stamp) return 'Leave out a game, or shorten some text.';
  const bytes = count(levels.packed.join('').length);
  return `The levels take ${bytes}, ${levelTaker().format.bytesFor}. Leave out a level or a game.`;
}
