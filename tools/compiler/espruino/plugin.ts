import type * as t from '@babel/types';
import type { Plugin, PluginContext, RenderedChunk } from 'rollup';
import { UserError } from '../../errors/user-error.ts';
import { attachMaps } from '../locations/attach-map.ts';
import { parseLocated } from '../locations/comments.ts';
import { annotatedFiles, type AnnotatedFiles } from '../locations/files.ts';
import { annotateLocations } from '../locations/annotate.ts';
import { Refused, type Refusal } from '../locations/refusals.ts';
import type { CodeMap } from '../locations/source-map.ts';
import { withTypes } from '../types/index.ts';
import type { Warn } from './passes/fit-jit.ts';
import { unlink } from './unlinked.ts';

export const ESPRUINO_PLUGIN = 'espruino';

export interface Built {
  code: string;
  map: () => CodeMap;
}

type Build = (file: t.File, files: AnnotatedFiles, warn?: Warn) => Built;

export interface EspruinoApi {
  /** All that is wrong with a bundle, except its imports of what `isHandled` accepts. */
  refusalsIn: (
    context: PluginContext,
    code: string,
    chunk: RenderedChunk,
    isHandled?: (id: string) => boolean,
  ) => Refusal[];
  /** Makes a map for each chunk, though Rollup asks for none. They will be here, by file name. */
  keepMaps: () => ReadonlyMap<string, CodeMap>;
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
  return (locations.length ? locations : [undefined]).map((location) => ({
    location,
    problem,
    fix,
  }));
}

const isImportedBy = (bundle: string, id: string): boolean =>
  !!bundle.match(/^import\b.*/gm)?.some((line) => line.includes(`'${id}'`));

export function pluginFor(build: Build, onWarning?: Warn): Plugin<EspruinoApi> {
  const maps = new Map<string, CodeMap>();
  let keepsMaps = false;

  const refusalsIn: EspruinoApi['refusalsIn'] = (context, bundle, { imports }, isHandled) => {
    const files = annotatedFiles(context);
    const missing = imports
      .filter((id) => !isHandled?.(id))
      .flatMap((id) => refuseImport(id, files));
    const file = parseLocated(bundle);
    const buildTime = unlink(file);
    try {
      build(file, files);
      return missing;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return [...missing, ...error.refusals.filter(({ location }) => !buildTime.has(location))];
    }
  };

  return {
    ...annotateLocations(),
    name: ESPRUINO_PLUGIN,
    api: { refusalsIn, keepMaps: () => ((keepsMaps = true), maps) },
    async renderChunk(annotated, chunk, { format, sourcemap }) {
      if (format !== 'es') {
        throw new UserError(
          `The espruino plugin cannot read "${format}". Set output.format to "es".`,
        );
      }
      const bundle = await withTypes(this, annotated);
      // An earlier plugin may have done away with some.
      const imports = chunk.imports.filter((id) => isImportedBy(bundle, id));
      if (imports.length) throw new Refused(refusalsIn(this, bundle, { ...chunk, imports }));
      const warn = onWarning ?? ((message): void => this.warn(message));
      const { code, map } = build(parseLocated(bundle), annotatedFiles(this), warn);
      if (keepsMaps || sourcemap) maps.set(chunk.fileName, map());
      // The map leads straight to the user's files, so Rollup is given nothing to combine.
      return { code, map: { mappings: '' } };
    },
    generateBundle: (options, bundle) => attachMaps(maps, options, bundle),
  };
}
