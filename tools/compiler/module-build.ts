// The Rollup build behind module.ts.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import type { Plugin } from 'rollup';
import { bundle, type Bundled } from './bundle.ts';
import type { BuildLog } from './cache/index.ts';
import { Marks, type Mark } from './emit/marks.ts';
import { hostExports } from './host-exports.ts';
import type { CompileOptions } from './index.ts';
import { keepDraws } from './keep-draws.ts';
import { chartModule, isChartFile } from './locations/chart-file.ts';
import { pathAliases } from './path-aliases.ts';
import { charts } from './plugin.ts';
import { espruino } from './espruino/index.ts';
import type { EspruinoOptions } from './espruino/pipeline.ts';
import { typescript } from './typescript.ts';
import { checkXstateOf } from './xstate-version.ts';

const ENTRY = '\0statecade:module';

const entryFor = (path: string, exportName: string): Plugin => ({
  name: 'module-entry',
  buildStart: () => (isChartFile(path) ? undefined : checkXstateOf(path)),
  resolveId: (id) => (id === ENTRY ? id : null),
  load: (id) =>
    id === ENTRY
      ? `import { createActor as create } from 'xstate';
         import { ${exportName} as machine } from ${JSON.stringify(path)};
         export const createActor = (options) => create(machine, options);`
      : null,
});

const chartAt = (path: string): Plugin => ({
  name: 'chart-file',
  async load(id) {
    // A link to the file is followed.
    if (!isChartFile(path) || id !== (await this.resolve(path))?.id) return null;
    this.addWatchFile(id);
    return { code: chartModule(id), meta: { isChart: true } };
  },
});

export interface ModuleOptions extends Pick<CompileOptions, 'lean' | 'alwaysTable'> {
  /** How the board differs from a Pico. */
  board?: Pick<EspruinoOptions, 'globals' | 'absent' | 'jit' | 'cureOversleep' | 'unicode'>;
  withMap?: boolean;
  /** For the profiler. */
  withMarks?: boolean;
  /** The export that is the machine. */
  exportName?: string;
  /** Gives no code, and only refuses what it would otherwise. */
  checkOnly?: boolean;
}

export interface Module extends Bundled {
  marks?: Mark[];
}

export async function buildModule(
  path: string,
  {
    withMap = true,
    withMarks,
    exportName = 'default',
    checkOnly,
    board,
    ...forCharts
  }: ModuleOptions,
  log: BuildLog,
): Promise<Module> {
  const marks = withMarks ? new Marks() : undefined;
  const plugins = [
    entryFor(path, exportName),
    chartAt(path),
    charts({ ...forCharts, snapshots: true, marks }),
    typescript(),
    hostExports(path, exportName),
    keepDraws(),
    pathAliases(),
    nodeResolve({ extensions: ['.ts', '.mts', '.mjs', '.js'] }),
    espruino({ ...board, module: true, checkOnly, warn: log.warn }),
  ];
  // Of what Rollup warns about, the plugins refuse all that matters.
  const bundled = await bundle({ input: ENTRY, plugins, onwarn() {} }, withMap, log.inputs);
  return { ...bundled, marks: marks?.list };
}
