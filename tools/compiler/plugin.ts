import { generate } from '@babel/generator';
import type * as t from '@babel/types';
import type { OutputChunk, Plugin, PluginContext } from 'rollup';
import { ChartError } from '../chart/studio/mistakes.ts';
import { UserError } from '../errors/user-error.ts';
import { ESPRUINO_PLUGIN, type EspruinoApi } from './espruino/plugin.ts';
import { compileTree, type CompileOptions } from './index.ts';
import { annotateFiles } from './locations/annotate.ts';
import { refuseChart } from './locations/chart-file.ts';
import { chunksIn, replaceChunk, treeOf, type Printed } from './locations/chunks.ts';
import { annotatedFiles } from './locations/files.ts';
import { Refused, type Refusal } from './locations/refusals.ts';
import { loadSource } from './locations/source-file.ts';
import { progress } from './progress.ts';
import { isXstate } from './read/statements.ts';

function refusalsFor(error: unknown): Refusal[] {
  if (error instanceof Refused) return error.refusals;
  const { message } = Object(error) as Error;
  if (error instanceof UserError) return [{ problem: message, fix: '' }];
  const problem = `The compiler cannot handle these machines (${message}).`;
  return [{ problem, fix: 'If XState runs them, please report this.' }];
}

function print(context: PluginContext, file: t.File): Printed {
  const { code, map } = generate(file, { sourceMaps: true });
  const files = annotatedFiles(context);
  const sourcesContent = map!.sources.map((name) => files.get(name)?.text ?? null);
  return { code, map: () => ({ ...map!, version: 3, sourcesContent }) };
}

/** Replaces XState, and every machine in an ES bundle, with compiled charts and their runtime. */
export function charts(options: CompileOptions = {}): Plugin {
  let espruino: EspruinoApi | undefined;

  async function compile(context: PluginContext, chunk: OutputChunk): Promise<t.File> {
    const file = await treeOf(context, chunk);
    progress.publish('compiling the charts');
    try {
      return compileTree(file, options);
    } catch (cause) {
      if (cause instanceof ChartError) refuseChart(cause, [...context.getModuleIds()]);
      // The build ends here, so the other plugin is asked now for what it would refuse.
      const others = espruino?.refusalsIn(context, await treeOf(context, chunk), isXstate) ?? [];
      throw new Refused([...refusalsFor(cause), ...others], cause);
    }
  }

  return {
    ...annotateFiles(),
    name: 'statecade-charts',
    load: loadSource,
    resolveId: (id) => (isXstate(id) ? { id, external: true, moduleSideEffects: false } : null),
    renderStart(output, input) {
      const plugins = [...input.plugins, ...output.plugins] as Plugin<EspruinoApi>[];
      espruino = plugins.find(({ name }) => name === ESPRUINO_PLUGIN)?.api;
    },
    generateBundle: {
      order: 'pre',
      async handler(output, bundle) {
        for (const chunk of chunksIn(bundle)) {
          const file = chunk.imports.some(isXstate) ? await compile(this, chunk) : undefined;
          if (!espruino) replaceChunk(chunk, file && print(this, file), output, bundle);
          else if (file) espruino.trees.set(chunk, file);
        }
      },
    },
  };
}
