import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { missingExport } from '../../tools/compiler/locations/missing-exports.ts';
import { Refused } from '../../tools/compiler/locations/refusals.ts';
import type { CodeMap } from '../../tools/compiler/locations/source-map.ts';
import type { Module, ModuleOptions } from '../../tools/compiler/module-build.ts';
import { bundleModule } from '../../tools/compiler/module.ts';
import { asBytes } from '../../tools/compiler/espruino/bytes.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { ownNamesOf, type Board, type BoardName } from '../boards/board.ts';
import { absentFrom } from '../boards/elsewhere.ts';
import { boardNamed } from '../boards/index.ts';
import { bundleProgram } from '../node/program/bundle.ts';
import { examine } from '../node/program/evaluate.ts';
import { machineExport } from '../node/program/machine.ts';
import { readBytes } from '../node/read-bytes.ts';
import { LARGEST_TEXT_BYTES } from '../node/text-file.ts';
import type { Build, StorageFile } from '../pico/build/storage.ts';

export interface FileOptions extends Omit<ModuleOptions, 'board'> {
  board?: BoardName;
}

const dialectOf = (board: Board): ModuleOptions['board'] => ({
  globals: ownNamesOf(board),
  absent: absentFrom(board),
  jit: board.hasJit,
  unicode: board.hasUnicode,
  cureOversleep: !!board.canOversleep,
});

export const forCompiler = (options: FileOptions): ModuleOptions => ({
  ...options,
  board: dialectOf(boardNamed(options.board)),
});

/** Finding a machine that is not the default export means running the file, which few need. */
export async function compileFile(file: string, given: FileOptions = {}): Promise<Module> {
  const options = forCompiler(given);
  try {
    return await bundleModule(file, options);
  } catch (error) {
    if (!String(error).includes(missingExport(resolve(file), 'default').problem)) throw error;
    const program = await bundleProgram(file, { board: given.board });
    try {
      examine(program);
    } catch (cause) {
      // A file that runs only on a board can still be compiled, if it need not be searched.
      const fix =
        'It was run to find its machine. With "export default" before that, it need not be.';
      throw new UserError(`${(cause as Error).message}\n  ${fix}`, { cause });
    }
    return bundleModule(file, { ...options, exportName: machineExport(program) });
  }
}

/** What `compile` wrote is taken as it is, with its map if that is beside it. Any other file is compiled. */
export async function moduleIn(file: string, options: FileOptions = {}): Promise<Module> {
  const code = Buffer.from(await readBytes(file, LARGEST_TEXT_BYTES)).toString('latin1');
  const isCompiled = /\bexports\.createActor\b/.test(code) && !/["']xstate["']/.test(code);
  if (!isCompiled) return compileFile(file, options);
  const map = await readFile(`${file}.map`, 'utf8')
    .then((text) => JSON.parse(text) as CodeMap)
    .catch(() => undefined);
  return { code, map };
}

const fileOf = (name: string, bytes: string): StorageFile => ({
  name,
  bytes: Buffer.from(bytes, 'latin1'),
});

/** What goes into Storage for the module that `file` gave: itself as `name`, and those that it requires. */
export async function withModules(
  { code, ...rest }: Module,
  name: string,
  file: string,
  board?: BoardName,
): Promise<Build> {
  const files = [fileOf(name, code)];
  if (!/\brequire\b/.test(code)) return { ...rest, board, files };
  // Reading modules takes Babel, which is slow to load.
  const { modulesRequiredBy } = await import('../node/program/find-modules.ts');
  const modules = modulesRequiredBy(code, file, board);
  if (Object.hasOwn(modules, name)) {
    throw new UserError(
      `${file} requires a module called ${name}, and would take its place in Storage. Give --name another name.`,
    );
  }
  const { refusalsAsWritten } = await import('../../tools/compiler/espruino/check/as-written.ts');
  const refusals = Object.values(modules).flatMap((module) =>
    'problem' in module ? [] : refusalsAsWritten(module.code, module.path),
  );
  if (refusals.length) throw new Refused(refusals);
  for (const [each, module] of Object.entries(modules)) {
    if ('problem' in module) continue;
    module.watched = asBytes(module.watched);
    files.push(fileOf(each, asBytes(module.code)));
  }
  return { ...rest, board, files, modules };
}
