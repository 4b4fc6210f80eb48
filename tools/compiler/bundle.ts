// Runs Rollup for one of our own commands, and puts its failures in our words.
import { createRequire } from 'node:module';
import type { RollupError, RollupOptions } from 'rollup';
import type { Inputs } from './cache/inputs.ts';
import { explain, systemCodeOf } from '../errors/file-error.ts';
import { UserError } from '../errors/user-error.ts';
import { missingExport } from './locations/missing-exports.ts';
import { nameOfFile } from './locations/paths.ts';
import { Refused } from './locations/refusals.ts';
import type { CodeMap } from './locations/source-map.ts';
import { progress } from './progress.ts';

// If it is imported, tsx rewrites and maps all of it at each start, which takes half a second.
const { rollup } = createRequire(import.meta.url)('rollup') as typeof import('rollup');

export interface Bundled {
  code: string;
  map?: CodeMap;
}

function reword(error: RollupError): unknown {
  // Rollup may have added to the message.
  if ('refusals' in error)
    return new Refused((error as Refused).refusals, (error as Refused).failure);
  if (error instanceof UserError || !error.code) return error;
  const { code, id, loc, binding, exporter, message } = error;
  const location = id && loc && !id.startsWith('\0') ? `${nameOfFile(id)}:${loc.line}` : undefined;
  if (code === 'MISSING_EXPORT') return new Refused([missingExport(exporter!, binding!, location)]);
  if (systemCodeOf(error))
    return new UserError(`${message.split(/: (?=E[A-Z]+:)/)[0]}: ${explain(error)}.`);
  // Rollup starts with the file and the position, in a form of its own.
  const problem = location ? message.replace(/^.*?\(\d+:\d+\): /, '') : message;
  return new Refused([{ location, problem, fix: '' }]);
}

/** Gives the one chunk of a build whose last plugin is `espruino`. */
export async function bundle(
  options: RollupOptions,
  withMap: boolean,
  inputs?: Inputs,
): Promise<Bundled> {
  try {
    progress.publish('reading the files');
    const build = await rollup({ ...options, plugins: [options.plugins, inputs?.plugin] });
    const { output } = await build
      .generate({ format: 'es', sourcemap: withMap && 'hidden' })
      .finally(() => build.close());
    // Files that hold only types are among these.
    for (const file of build.watchFiles) inputs?.read(file);
    const [{ code, map }] = output;
    return { code, map: map ? (JSON.parse(map.toString()) as CodeMap) : undefined };
  } catch (error) {
    throw reword(error as RollupError);
  }
}
