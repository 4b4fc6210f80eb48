// A chunk as a tree with the user's places on its nodes, and the way back into Rollup's output.
// Rollup gives a chunk's source map no sooner than `generateBundle`, so the plugins work there.
import { basename, dirname, join, resolve } from 'node:path';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import { TraceMap, traceSegment, type SourceMapInput } from '@jridgewell/trace-mapping';
import type {
  NormalizedOutputOptions,
  OutputBundle,
  OutputChunk,
  OutputOptions,
  PluginContext,
} from 'rollup';
import { addTypes } from '../types/index.ts';
import { Lines } from './lines.ts';
import { keptAt, nameOfFile } from './paths.ts';
import type { CodeMap } from './source-map.ts';

/** The names of the maps that only the plugins have asked for. */
const OWN_MAPS = '[name].statecade.map';
const LINK = '//# sourceMappingURL=';

/** For Rollup's `outputOptions` hook. */
export const askForMaps = (options: OutputOptions): OutputOptions => ({
  ...options,
  ...(!options.sourcemap && { sourcemap: 'hidden', sourcemapFileNames: OWN_MAPS }),
  sourcemapPathTransform: (source, map) => nameOfFile(resolve(dirname(map), source)),
});

export const chunksIn = (bundle: OutputBundle): OutputChunk[] =>
  Object.values(bundle).filter((it) => it.type === 'chunk');

/** The one parse of a bundle. Each node gets the `loc` that it had in the user's file, and its type facts. */
export async function treeOf(context: PluginContext, { code, map }: OutputChunk): Promise<t.File> {
  const file = parse(code, { sourceType: 'module' });
  const traced = new TraceMap(map as SourceMapInput);
  // Babel ends a line at more characters than Rollup does.
  const lines = new Lines(code);
  t.traverseFast(file, (node) => {
    const at = lines.positionOf(node.start!);
    const [, source, line, column] = traceSegment(traced, at.line - 1, at.column) ?? [];
    if (source === undefined) return void (node.loc = null);
    const start = { line: line! + 1, column: column!, index: node.start! };
    node.loc = { filename: map!.sources[source], start, end: start, identifierName: undefined };
  });
  for (const comment of file.comments!) delete comment.loc;
  await addTypes(context, file, nameOfFile);
  return file;
}

export interface Printed {
  code: string;
  map: () => Omit<CodeMap, 'x_statecade'>;
}

/** Puts any new code and its map wherever Rollup has put the old, and drops a map that nobody wants. */
export function replaceChunk(
  chunk: OutputChunk,
  printed: Printed | undefined,
  options: NormalizedOutputOptions,
  bundle: OutputBundle,
): void {
  const mapName = chunk.sourcemapFileName ?? chunk.fileName;
  const end = options.sourcemap === 'hidden' ? Infinity : chunk.code.lastIndexOf(LINK);
  const link = chunk.code.slice(end);
  chunk.code = printed ? `${printed.code}\n` : chunk.code.slice(0, end);
  if (options.sourcemapFileNames === OWN_MAPS) {
    delete bundle[mapName];
    return void Object.assign(chunk, { map: null, sourcemapFileName: null });
  }
  const map = chunk.map!;
  const path = join(options.dir ?? dirname(options.file ?? ''), mapName);
  if (printed) Object.assign(map, printed.map(), { x_google_ignoreList: undefined });
  Object.assign(map, keptAt(map, path), { file: basename(chunk.fileName) });
  const asset = bundle[mapName];
  if (asset?.type === 'asset') asset.source = map.toString();
  chunk.code += options.sourcemap === 'inline' ? `${LINK}${map.toUrl()}\n` : link;
}
