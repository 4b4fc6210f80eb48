import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Bundled } from '../../tools/compiler/bundle.ts';
import { bundleModule } from '../../tools/compiler/module.ts';
import type { CodeMap } from '../../tools/compiler/locations/source-map.ts';
import { readBytes } from '../node/read-bytes.ts';
import { LARGEST_TEXT_BYTES } from '../node/text-file.ts';

/** Finding a machine that is not the default export means running the file, which few need. */
export async function compileFile(file: string, lean?: boolean): Promise<Bundled> {
  try {
    return await bundleModule(file, { lean });
  } catch (error) {
    const { missingExport } = await import('../../tools/compiler/locations/missing-exports.ts');
    if (!String(error).includes(missingExport(resolve(file), 'default').problem)) throw error;
    const { bundleProgram } = await import('../node/program/bundle.ts');
    const { machineExport } = await import('../node/program/machine.ts');
    // A file that runs only on a board can still be compiled, once it has a default export.
    const exportName = await bundleProgram(file)
      .then(machineExport)
      .catch(() => undefined);
    if (!exportName) throw error;
    return bundleModule(file, { lean, exportName });
  }
}

/** What `compile` wrote is taken as it is, with its map if that is beside it. Any other file is compiled. */
export async function moduleIn(file: string, lean?: boolean): Promise<Bundled> {
  const code = Buffer.from(await readBytes(file, LARGEST_TEXT_BYTES)).toString('latin1');
  const isCompiled = /\bexports\.createActor\b/.test(code) && !/["']xstate["']/.test(code);
  if (!isCompiled) return compileFile(file, lean);
  const map = await readFile(`${file}.map`, 'utf8')
    .then((text) => JSON.parse(text) as CodeMap)
    .catch(() => undefined);
  return { code, map };
}
