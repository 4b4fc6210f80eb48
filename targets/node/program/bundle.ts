// From a user's file to a Program.
import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { build, type BuildFailure, type Message, type Plugin } from 'esbuild';
import { STUDIO_MODULE } from '../../../tools/chart/studio/make.ts';
import { ChartError } from '../../../tools/chart/studio/mistakes.ts';
import {
  chartModule,
  isChartFile,
  refuseChart,
} from '../../../tools/compiler/locations/chart-file.ts';
import { writtenIn } from '../../../tools/chart/written.ts';
import { nameOfFile } from '../../../tools/compiler/locations/paths.ts';
import { Refused, type Refusal } from '../../../tools/compiler/locations/refusals.ts';
import { readSource, SOURCE_FILE } from '../../../tools/compiler/locations/source-file.ts';
import { syntaxError } from '../../../tools/compiler/locations/unreadable.ts';
import { Aliases } from '../../../tools/compiler/tsconfig.ts';
import { TSCONFIG } from '../../../tools/compiler/typescript.ts';
import { checkXstateOf } from '../../../tools/compiler/xstate-version.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { treeOf, withLoopsWatched } from './loops.ts';
import { NODE_PREFIX, type Program } from './program.ts';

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

const decoded: Plugin = {
  name: 'decoded',
  setup: (builder) =>
    builder.onLoad({ filter: SOURCE_FILE, namespace: 'file' }, ({ path }) => ({
      contents: readSource(path),
      loader: 'default',
    })),
};

/** For a program that is nothing but Studio's JSON. */
const chartOnly: Plugin = {
  name: 'chart-file',
  setup: (builder) =>
    builder.onLoad({ filter: /./ }, ({ path }) => ({ contents: chartModule(path), loader: 'js' })),
};

/** Only here are the files at hand that give a chart's mistakes their lines. */
async function withChartsChecked(program: Program): Promise<Program> {
  if (!program.code.includes(STUDIO_MODULE)) return program;
  try {
    (await import('./evaluate.ts')).examine(program);
  } catch (error) {
    // Any other comes again when the program is used.
    if (error instanceof ChartError) refuseChart(error, program.files);
  }
  return program;
}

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

const following = (aliases: Aliases): Plugin => ({
  name: 'path-aliases',
  setup: (builder) =>
    builder.onResolve({ filter: /^[^./]/ }, async ({ path, importer, kind, resolveDir }) => {
      for (const candidate of aliases.candidates(path, importer)) {
        const found = await builder.resolve(candidate, { kind, resolveDir });
        if (!found.errors.length) return found;
      }
      return undefined;
    }),
});

/** A user's `require` is the board's. Within a package it is CommonJS. */
const boardModules = (names: Set<string>): Plugin => ({
  name: 'board-modules',
  setup: (builder) =>
    builder.onResolve({ filter: /^/ }, ({ path, kind, importer }) => {
      const isOurs = /^(xstate|statecade)(\/|$)/.test(path);
      if (kind !== 'require-call' || isOurs || importer.split(sep).includes('node_modules'))
        return undefined;
      names.add(path);
      return { path, external: true };
    }),
});

/** A file that imports one still loads, so that the actor which uses it can be given a stand-in. */
const nodeModules: Plugin = {
  name: 'node-modules',
  setup: (builder) =>
    builder.onResolve({ filter: /^[a-z]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (!isBuiltin(path) || pluginData === nodeModules.name) return undefined;
      // A package may have the name of one, as `events` has.
      const found = await builder.resolve(path, { kind, resolveDir, pluginData: nodeModules.name });
      return found.errors.length ? { path: NODE_PREFIX + path, external: true } : found;
    }),
};

/** Of the places where a tsconfig.json was looked for, those above the project are not worth a watch. */
function configFiles({ files }: Aliases): string[] {
  const found = [...files].filter((file) => existsSync(file));
  const roots = [resolve(), ...found.map((file) => dirname(file))];
  return [...files].filter((file) => roots.some((root) => file.startsWith(root + sep)));
}

function refusalFor({ text, location: at }: Message): Refusal {
  const location = at ? `${at.file}:${at.line}` : undefined;
  if (text.startsWith('Could not resolve')) {
    const fix = /"[@~#$]\//.test(text)
      ? 'Check the path, and the `paths` in tsconfig.json.'
      : 'Check the path, or install the package.';
    return { location, problem: `${text}.`, fix };
  }
  if (text.startsWith('Top-level await')) {
    const fix = 'Move it into an async function, or keep the machine in a file of its own.';
    return { location, problem: 'A board cannot await outside a function.', fix };
  }
  return location && !text.startsWith('No matching export')
    ? syntaxError(location, text, at!.lineText)
    : { location, problem: `${text}.`, fix: '' };
}

function runnable(code: string, map: string): Pick<Program, 'code' | 'map' | 'written'> {
  const [tree, traced] = [treeOf(code), new TraceMap(map)];
  const written =
    tree &&
    writtenIn(tree, ({ loc }) => {
      const { source, line } = originalPositionFor(traced, loc!.start);
      return source ? `${source}:${line}` : undefined;
    });
  return { code: withLoopsWatched(code, tree), map, written };
}

interface Origin extends Pick<Program, 'board'> {
  /** Makes `specifier` the name of a package that is installed for this folder. */
  packagesFrom?: string;
  /** The place that names it, for messages. */
  listedAt?: string;
}

/** Throws a UserError that lists the mistakes, each with its file and line. */
export async function bundleProgram(specifier: string, origin: Origin = {}): Promise<Program> {
  const { packagesFrom, listedAt, board } = origin;
  const folder = resolve(packagesFrom ?? '');
  const isChart = !packagesFrom && isChartFile(specifier);
  if (!packagesFrom && !isChart) checkXstateOf(resolve(specifier));
  const aliases = new Aliases();
  const required = new Set<string>();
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
      supported: {
        ...{ 'async-await': false, 'async-generator': false, 'for-await': false },
        // A native `import()` would reach Node's modules.
        'dynamic-import': false,
      },
      tsconfigRaw: TSCONFIG,
      sourcemap: 'external',
      sourcesContent: false,
      plugins: [
        entryFrom(folder),
        boardModules(required),
        following(aliases),
        nodeModules,
        sharedModules,
        isChart ? chartOnly : decoded,
      ],
    });
    const [map, code] = ['.map', '.js'].map(
      (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
    );
    const entry = metafile.outputs['program.js'].entryPoint!;
    const files = Object.keys(metafile.inputs).map((path) => resolve(path));
    // Reading modules takes Babel, which is slow to load.
    const found = required.size
      ? (await import('./find-modules.ts')).findModules([...required].sort(), entry, board)
      : undefined;
    return await withChartsChecked({
      path: nameOfFile(resolve(entry)),
      board,
      ...runnable(code, map),
      modules: found?.modules,
      files: [...files, ...configFiles(aliases), ...(found?.files ?? [])],
    });
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors?.length) throw error;
    const refused = errors
      .map(({ detail }): unknown => detail)
      .find((it) => it instanceof UserError);
    if (refused) throw refused;
    if (errors[0].location) throw new Refused(errors.map(refusalFor));
    const problem = packagesFrom
      ? `The package ${specifier} has no module to import.`
      : `Cannot read ${specifier}: there is no such module.`;
    throw new Refused([{ location: listedAt, problem: printable(problem), fix: '' }]);
  }
}
