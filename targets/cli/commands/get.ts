import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nameOfFile } from '../../../tools/compiler/locations/paths.ts';
import { attempt } from '../../../tools/errors/file-error.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { fingerprintOf } from '../../../tools/output/seal.ts';
import type { Board } from '../../boards/board.ts';
import { boardNamed } from '../../boards/index.ts';
import { cachedFirmwarePath, LARGEST_FIRMWARE_BYTES } from '../../node/firmware-file.ts';
import { fileNamesOf, isFile, MODULES_FOLDER, placesFor } from '../../node/program/find-modules.ts';
import { isModuleName, NAME_RULE } from '../../node/program/module-name.ts';
import { readModule } from '../../node/program/module-text.ts';
import { keepCopy, writeWhole } from '../../node/save/files.ts';
import { count } from '../../pico/build/storage.ts';
import { kindOfFirmware } from '../../project/firmware.ts';
import { addressOf, download } from '../download.ts';
import { chosenBoard } from '../chosen-board.ts';
import type { SetupOptions } from '../options.ts';

interface GetOptions extends Pick<SetupOptions, 'for' | 'config'> {
  yes?: boolean;
}

interface Fetched {
  path: string;
  bytes: Buffer;
  requires: string[];
}

const FIRMWARE = 'firmware';
/** No module needs anything like so many others. */
const MOST_MODULES = 100;

const read = (path: string): Buffer => attempt(`read ${path}`, () => readFileSync(path));

const write = (path: string, bytes: Buffer): void =>
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, bytes);
  });

const notA = (what: string, address: string): UserError =>
  new UserError(
    `What came from ${address} is not ${what}, so it was not kept. If the network asks you to sign in, do that first.`,
  );

async function getFirmware(board: Board): Promise<void> {
  const kind = kindOfFirmware(board);
  const address = addressOf(`${board.imageFolder}/${board.image}`);
  const path = cachedFirmwarePath(board);
  const bytes = await download(address, LARGEST_FIRMWARE_BYTES);
  if (!bytes)
    throw new UserError(
      `There is no image at ${address}. Download one in a browser, and give it with --firmware.`,
    );
  let version: string;
  try {
    version = kind.versionOf(bytes, address);
  } catch {
    throw notA(`Espruino for the ${board.name}`, address);
  }
  write(path, bytes);
  console.log(
    `Wrote Espruino ${version} for the ${board.name} to ${path}: ${count(bytes.length)} bytes`,
  );
}

function requiresOf(bytes: Buffer, address: string): string[] {
  try {
    const [{ code }, requires] = readModule(bytes, address);
    if (/\b(exports|prototype)\b/.test(code)) return requires;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  throw notA('a module', address);
}

/** In the form that is here already, or else the readable one, in which errors have useful lines. */
async function fetchModule(name: string): Promise<Fetched | undefined> {
  const present = fileNamesOf(name).find((file) => isFile(join(MODULES_FOLDER, file)));
  for (const file of present ? [present] : fileNamesOf(name).reverse()) {
    const address = addressOf(`modules/${file}`);
    const bytes = await download(address);
    if (bytes)
      return {
        path: nameOfFile(join(MODULES_FOLDER, file)),
        bytes,
        requires: requiresOf(bytes, address),
      };
  }
  return undefined;
}

function save(files: Fetched[], { yes }: GetOptions): void {
  const isSame = ({ path, bytes }: Fetched): boolean =>
    fingerprintOf(read(path)) === fingerprintOf(bytes);
  const differing = files.filter((file) => isFile(file.path) && !isSame(file));
  if (differing.length && !yes) {
    throw new UserError(
      `Espruino's copy differs from your ${differing.map(({ path }) => path).join(' and ')}, so ` +
        'nothing was changed. Add --yes to take it, and keep yours under another name.',
    );
  }
  for (const file of files) {
    const { path, bytes } = file;
    if (differing.includes(file)) {
      const copy = attempt(`keep a copy of ${path}`, () => keepCopy(`${path}.old`, read(path)));
      console.log(`Your ${path} is now ${copy}`);
    } else if (isFile(path)) {
      console.log(`${path} is up to date.`);
      continue;
    }
    write(path, bytes);
    console.log(`Wrote ${path}: ${count(bytes.length)} bytes`);
  }
}

async function getModules(names: string[], board: Board, options: GetOptions): Promise<void> {
  /** Each with the file that requires it, unless the user named it. */
  const wanted = new Map<string, string | undefined>(names.map((name) => [name, undefined]));
  const [files, lacks]: [Fetched[], string[]] = [[], []];
  const follow = (requires: string[], by: string): void =>
    requires.filter((it) => !wanted.has(it)).forEach((it) => wanted.set(it, by));

  for (const [name, by] of wanted) {
    if (files.length > MOST_MODULES)
      throw new UserError(`That is over ${MOST_MODULES} modules, so none was written. Get fewer.`);
    if (board.modules.includes(name)) {
      if (!by) console.log(`${name} is built into the ${board.name}'s firmware.`);
      continue;
    }
    const own = by && isModuleName(name) && placesFor(name, '.').find(isFile);
    if (own) {
      follow(readModule(read(own), nameOfFile(own))[1], nameOfFile(own));
      continue;
    }
    const file = isModuleName(name) && (await fetchModule(name));
    if (file) {
      files.push(file);
      follow(file.requires, file.path);
      continue;
    }
    const lack = `${addressOf('modules/')} has no module ${printable(JSON.stringify(name))}`;
    if (!by) throw new UserError(`${lack}. Check its spelling and its capitals.`);
    lacks.push(`${lack}, which ${by} requires. It may be built into another board.`);
  }
  save(files, options);
  if (lacks.length) throw new UserError(lacks.join('\n'));
}

export async function get(names: string[], options: GetOptions): Promise<void> {
  const wrong = names.find((name) => !isModuleName(name));
  if (wrong !== undefined)
    throw new UserError(
      `${printable(JSON.stringify(wrong))} is not a module's name. Give ${NAME_RULE}, such as BME280.`,
    );
  const board = boardNamed(await chosenBoard(options));
  await getModules(
    names.filter((name) => name !== FIRMWARE),
    board,
    options,
  );
  if (names.includes(FIRMWARE)) await getFirmware(board);
}
