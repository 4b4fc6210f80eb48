// Finds the modules that a program requires in `modules/`, as Espruino's tools do.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { nameOfFile } from '../../../tools/compiler/locations/paths.ts';
import { attempt } from '../../../tools/errors/file-error.ts';
import { printable } from '../../../tools/errors/printable.ts';
import type { Board, BoardName } from '../../boards/board.ts';
import { adviceFor } from '../../boards/elsewhere.ts';
import { boardNamed } from '../../boards/index.ts';
import { isModuleName, NAME_RULE } from './module-name.ts';
import { readModule, requiresIn } from './module-text.ts';
import type { Modules } from './program.ts';

export const MODULES_FOLDER = 'modules';

/** The nearest first. */
const foldersFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersFrom(dirname(folder))];

export const fileNamesOf = (name: string): string[] =>
  name.endsWith('.js') ? [name] : [`${name}.min.js`, `${name}.js`];

/** Where a module is looked for, in order. */
export const placesFor = (name: string, folder: string): string[] =>
  foldersFrom(resolve(folder)).flatMap((each) =>
    fileNamesOf(name).map((file) => join(each, MODULES_FOLDER, file)),
  );

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function whyMissing(name: string, folder: string, board: Board): string {
  const isPackage = foldersFrom(resolve(folder)).some((each) =>
    existsSync(join(each, 'node_modules', name, 'package.json')),
  );
  const lack = `There is no module ${printable(JSON.stringify(name))}`;
  const advice = adviceFor(({ modules }) => modules.includes(name));
  if (advice) return `${lack} in the ${board.name}'s firmware, or in ${MODULES_FOLDER}/. ${advice}`;
  if (isBuiltin(name))
    return `${lack}: a board has none of the modules of Node, and a simulated run does no real I/O. Give it a stand-in in \`parts\`, with module: '${printable(name)}'.`;
  if (isPackage || /^[.@]/.test(name))
    return `${lack}: require is for Espruino's modules. Use import for a package or a file.`;
  return isModuleName(name)
    ? `${lack} in ${MODULES_FOLDER}/. To download Espruino's, run: statecade get ${name}`
    : `${lack}. Put it in ${MODULES_FOLDER}/, and require it by a name of ${NAME_RULE}.`;
}

interface Found {
  modules: Modules;
  /** Those that were read, and those whose coming would change what is found. */
  files: string[];
}

/** `file` is the machine's. Throws if a module cannot be read. */
export function findModules(names: string[], file: string, on?: BoardName): Found {
  const board = boardNamed(on);
  const folder = dirname(resolve(file));
  const found = new Map<string, Modules[string]>();
  const files: string[] = [];
  // Folders above the project are not worth a watch.
  const isNear = (path: string): boolean =>
    [folder, resolve()].some((root) => path.startsWith(root + sep)) || existsSync(dirname(path));

  function find(name: string): void {
    if (found.has(name) || board.modules.includes(name)) return;
    const places = isModuleName(name) ? placesFor(name, folder) : [];
    const path = places.find(isFile);
    files.push(...places.slice(0, path ? places.indexOf(path) + 1 : undefined).filter(isNear));
    if (!path) return void found.set(name, { problem: whyMissing(name, folder, board) });
    const bytes = attempt(`read ${nameOfFile(path)}`, () => readFileSync(path));
    const [source, requires] = readModule(bytes, nameOfFile(path));
    found.set(name, source);
    requires.forEach(find);
  }
  names.forEach(find);
  return { modules: Object.fromEntries(found), files };
}

/** For compiled code, which has none of what only the simulator uses. */
export const modulesRequiredBy = (code: string, file: string, on?: BoardName): Modules =>
  findModules(requiresIn(code, nameOfFile(file)), file, on).modules;
