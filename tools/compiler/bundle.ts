// Runs Rollup for one of our own commands, and puts its failures in our words.
import { setFlagsFromString } from 'node:v8';
import type { RollupError, RollupLog, RollupOptions } from 'rollup';
import type { BuildLog } from './cache/index.ts';
import { rollup } from './packages.ts';
import { explain, systemCodeOf } from '../errors/file-error.ts';
import { UserError } from '../errors/user-error.ts';
import { missingExport } from './places/missing-exports.ts';
import { nameOfFile } from './places/paths.ts';
import { Refused, type Refusal } from './places/refusals.ts';
import type { CodeMap } from './places/source-map.ts';
import { reportProgress } from './progress.ts';

export interface Bundled {
  code: string;
  map?: CodeMap;
}

function reword(error: RollupError): unknown {
  if (error instanceof UserError || !error.code) return error;
  if ('refusals' in error) return new Refused(error.refusals as Refusal[]);
  const { code, id, loc, binding, exporter, message } = error;
  const place = id && loc && !id.startsWith('\0') ? `${nameOfFile(id)}:${loc.line}` : undefined;
  if (code === 'MISSING_EXPORT') return new Refused([missingExport(exporter!, binding!, place)]);
  if (systemCodeOf(error))
    return new UserError(`${message.split(/: (?=E[A-Z]+:)/)[0]}: ${explain(error)}.`);
  // Rollup starts with the file and the position, in a form of its own.
  const problem = place ? message.replace(/^.*?\(\d+:\d+\): /, '') : message;
  return new Refused([{ place, problem, fix: '' }]);
}

function logged(options: RollupOptions, { inputs, warn }: BuildLog): RollupOptions {
  const { onwarn = (warning, handle) => handle(warning) } = options;
  return {
    ...options,
    plugins: [options.plugins, inputs.plugin],
    onwarn: (warning) =>
      onwarn(warning, (it) => warn(typeof it === 'string' ? it : (it as RollupLog).message)),
  };
}

/** Gives the one chunk of a build whose last plugin is `espruino`. */
export async function bundle(
  options: RollupOptions,
  withMap: boolean,
  log?: BuildLog,
): Promise<Bundled> {
  // Over one build, V8's inlining takes longer than it saves.
  setFlagsFromString('--no-turbo-inlining');
  try {
    reportProgress('reading the files');
    const build = await rollup(log ? logged(options, log) : options);
    const sourcemap = withMap && 'hidden';
    const { output } = await build
      .generate({ format: 'es', sourcemap })
      .finally(() => build.close());
    const [{ code, map }] = output;
    return { code, map: map ? ({ ...map } as unknown as CodeMap) : undefined };
  } catch (error) {
    throw reword(error as RollupError);
  } finally {
    setFlagsFromString('--turbo-inlining');
  }
}
