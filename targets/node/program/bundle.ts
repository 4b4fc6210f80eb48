// From a user's file to a Program.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildFailure, type Message, type Plugin } from 'esbuild';
import { nameOfFile } from '../../../tools/compiler/places/paths.ts';
import { Refused, type Refusal } from '../../../tools/compiler/places/refusals.ts';
import { syntaxError } from '../../../tools/compiler/places/unreadable.ts';
import { printable } from '../../../tools/errors/printable.ts';
import type { Program } from './program.ts';

/** A game in a checkout may import these by path. A copy would be connected to nothing. */
const SHARED = ['drivers/hardware.ts', 'machines/cartridge.ts'];

const sharedModules: Plugin = {
  name: 'shared-modules',
  setup: (builder) =>
    builder.onLoad({ filter: /(hardware|cartridge)\.ts$/ }, ({ path }) => {
      const name = SHARED.find(
        (each) => path === fileURLToPath(new URL(`../../../${each}`, import.meta.url)),
      );
      return name ? { contents: `module.exports = require('statecade/${name}');` } : undefined;
    }),
};

/** esbuild would look for an entry point in the working folder. */
const entryFrom = (resolveDir: string): Plugin => ({
  name: 'entry',
  setup: (builder) =>
    builder.onResolve({ filter: /./ }, ({ path, kind }) =>
      kind === 'entry-point'
        ? builder.resolve(path, { resolveDir, kind: 'import-statement' })
        : undefined,
    ),
});

function refusalFor({ text, location }: Message): Refusal {
  const place = location ? `${location.file}:${location.line}` : undefined;
  if (text.startsWith('Could not resolve')) {
    const fix = /"[@~#$]\//.test(text)
      ? 'Give a relative path: the aliases of tsconfig.json are not read.'
      : 'Check the path, or install the package. A board has none of the modules of Node.';
    return { place, problem: `${text}.`, fix };
  }
  if (text.startsWith('Top-level await')) {
    const fix = 'Move it into an async function, or keep the machine in a file of its own.';
    return { place, problem: 'A board cannot await outside a function.', fix };
  }
  return place && !text.startsWith('No matching export')
    ? syntaxError(place, text, location!.lineText)
    : { place, problem: `${text}.`, fix: '' };
}

interface Origin {
  /** Makes `specifier` the name of a package that is installed for this folder. */
  packagesFrom?: string;
  /** The place that names it, for messages. */
  listedAt?: string;
}

/** Throws a UserError that lists the mistakes, each with its file and line. */
export async function bundleProgram(specifier: string, origin: Origin = {}): Promise<Program> {
  const { packagesFrom, listedAt } = origin;
  const folder = resolve(packagesFrom ?? '');
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [packagesFrom ? specifier : resolve(specifier)],
      bundle: true,
      write: false,
      metafile: true,
      platform: 'neutral',
      mainFields: ['module', 'main'],
      logLevel: 'silent',
      absWorkingDir: process.cwd(),
      outfile: 'program.js',
      format: 'cjs',
      external: ['xstate', 'statecade'],
      // A native `await` would not use the simulated promises.
      supported: { 'async-await': false, 'async-generator': false, 'for-await': false },
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      sourcemap: 'external',
      sourcesContent: false,
      plugins: [entryFrom(folder), sharedModules],
    });
    const [map, code] = ['.map', '.js'].map(
      (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
    );
    const entry = metafile.outputs['program.js'].entryPoint!;
    const files = Object.keys(metafile.inputs).map((path) => resolve(path));
    return { path: nameOfFile(resolve(entry)), code, map, files };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors?.length) throw error;
    if (errors[0].location) throw new Refused(errors.map(refusalFor));
    const problem = packagesFrom
      ? `The package ${specifier} has no module to import.`
      : `Cannot read ${specifier}: there is no such module.`;
    throw new Refused([{ place: listedAt, problem: printable(problem), fix: '' }]);
  }
}
