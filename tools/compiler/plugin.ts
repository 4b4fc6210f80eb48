import type { Plugin } from 'rollup';
import { ChartError } from '../chart/studio/mistakes.ts';
import { UserError } from '../errors/user-error.ts';
import { ESPRUINO_PLUGIN, type EspruinoApi } from './espruino/plugin.ts';
import { compileCharts, type CompileOptions } from './index.ts';
import { annotateLocations } from './locations/annotate.ts';
import { refuseChart } from './locations/chart-file.ts';
import { mapByComments } from './locations/comment-map.ts';
import { Refused, type Refusal } from './locations/refusals.ts';
import { loadSource } from './locations/source-file.ts';
import { reportProgress } from './progress.ts';
import { withTypes } from './types/index.ts';
import { isXstate } from './read/statements.ts';

function refusalsFor(error: unknown): Refusal[] {
  if (error instanceof Refused) return error.refusals;
  const { message } = Object(error) as Error;
  if (error instanceof UserError) return [{ problem: message, fix: '' }];
  const problem = `The compiler cannot handle these machines (${message}).`;
  return [{ problem, fix: 'If XState runs them, please report this.' }];
}

/** Replaces XState, and every machine in an ES bundle, with compiled charts and their runtime. */
export function charts(options: CompileOptions = {}): Plugin {
  let espruino: EspruinoApi | undefined;
  return {
    ...annotateLocations(),
    name: 'statecade-charts',
    load: loadSource,
    resolveId: (id) => (isXstate(id) ? { id, external: true, moduleSideEffects: false } : null),
    renderStart(output, input) {
      const plugins = [...input.plugins, ...output.plugins] as Plugin<EspruinoApi>[];
      espruino = plugins.find(({ name }) => name === ESPRUINO_PLUGIN)?.api;
    },
    async renderChunk(annotated, chunk, { sourcemap }) {
      if (!chunk.imports.some(isXstate)) return null;
      // Before the compiler shares code that looks alike.
      const bundle = await withTypes(this, annotated);
      reportProgress('compiling the charts');
      try {
        const code = compileCharts(bundle, options);
        // The espruino plugin makes the whole map by itself.
        return {
          code,
          map: sourcemap && !espruino ? mapByComments(annotated, code) : { mappings: '' },
        };
      } catch (cause) {
        if (cause instanceof ChartError) refuseChart(cause, [...this.getModuleIds()]);
        // The build ends here, so the other plugin is asked now for what it would refuse.
        const others = espruino?.refusalsIn(this, bundle, chunk, isXstate) ?? [];
        throw new Refused([...refusalsFor(cause), ...others], cause);
      }
    },
  };
}
