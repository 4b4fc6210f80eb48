import * as t from '@babel/types';
import type { OutputChunk, Plugin, PluginContext } from 'rollup';
import { UserError } from '../../errors/user-error.ts';
import { chunksIn, replaceChunk, treeOf } from '../locations/chunks.ts';
import { annotatedFiles, type AnnotatedFiles } from '../locations/files.ts';
import { annotateFiles } from '../locations/annotate.ts';
import { Refused, type Refusal } from '../locations/refusals.ts';
import { globalsDeclaredBy } from './declared.ts';
import { treeToEspruino, type EspruinoOptions } from './pipeline.ts';
import { unlink } from './unlinked.ts';

export const ESPRUINO_PLUGIN = 'espruino';

export interface EspruinoApi {
  /** All that is wrong with a bundle, except its imports of what `isHandled` accepts. */
  refusalsIn: (
    context: PluginContext,
    file: t.File,
    isHandled?: (id: string) => boolean,
  ) => Refusal[];
  /** What an earlier plugin has made of a chunk, and has left for this one to print. */
  trees: WeakMap<OutputChunk, t.File>;
}

function refuseImport(id: string, files: AnnotatedFiles): Refusal[] {
  const problem = `The import of "${id}" is not in the bundle, and the board cannot load it.`;
  const fix = /^xstate\b/.test(id)
    ? 'Put charts() before espruino() in the plugins.'
    : id.startsWith('node:')
      ? "Node's modules do not exist there: do without it."
      : 'If it is a package, install it and let the build resolve it. For a module of Espruino, use require.';
  const locations = [...files].flatMap(([name, { imports }]) =>
    imports.filter((it) => it.id === id).map(({ line }) => `${name}:${line}`),
  );
  if (!locations.length) return [{ problem, fix }];
  return locations.map((location) => ({ location, problem, fix }));
}

const importsOf = ({ program }: t.File): string[] =>
  program.body.flatMap((node) => (t.isImportDeclaration(node) ? node.source.value : []));

/** `toEspruino` as the last plugin of a Rollup build with the `es` format. */
export function espruino(given: EspruinoOptions = {}): Plugin<EspruinoApi> {
  const options = { cureOversleep: true, ...given, globals: [...(given.globals ?? [])] };
  const trees: EspruinoApi['trees'] = new WeakMap();

  const refusalsIn: EspruinoApi['refusalsIn'] = (context, file, isHandled) => {
    const files = annotatedFiles(context);
    const missing = importsOf(file)
      .filter((id) => !isHandled?.(id))
      .flatMap((id) => refuseImport(id, files));
    const buildTime = unlink(file);
    try {
      treeToEspruino(file, { ...options, warn: undefined }, files);
      return missing;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return [...missing, ...error.refusals.filter(({ location }) => !buildTime.has(location))];
    }
  };

  return {
    ...annotateFiles(),
    name: ESPRUINO_PLUGIN,
    api: { refusalsIn, trees },
    moduleParsed: (module) => void options.globals.push(...globalsDeclaredBy(module)),
    generateBundle: {
      order: 'pre',
      async handler(output, bundle) {
        if (output.format !== 'es') {
          throw new UserError(
            `The espruino plugin cannot read "${output.format}". Set output.format to "es".`,
          );
        }
        const warn = options.warn ?? ((message: string): void => this.warn(message));
        for (const chunk of chunksIn(bundle)) {
          const file = trees.get(chunk) ?? (await treeOf(this, chunk));
          if (importsOf(file).some((id) => chunk.imports.includes(id)))
            throw new Refused(refusalsIn(this, file));
          const built = treeToEspruino(file, { ...options, warn }, annotatedFiles(this));
          replaceChunk(chunk, built, output, bundle);
        }
      },
    },
  };
}
