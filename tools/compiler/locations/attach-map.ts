import { basename, dirname, join } from 'node:path';
import type { NormalizedOutputOptions, OutputBundle } from 'rollup';
import { keptAt } from './paths.ts';
import type { CodeMap } from './source-map.ts';

const INLINE_MAP = /(?<=\/\/# sourceMappingURL=)data:.*(?=\s*$)/;

/** Puts these maps, by their chunks' first names, wherever Rollup has put its own. */
export function attachMaps(
  maps: ReadonlyMap<string, CodeMap>,
  { dir, file }: NormalizedOutputOptions,
  bundle: OutputBundle,
): void {
  for (const chunk of Object.values(bundle)) {
    if (chunk.type !== 'chunk' || !chunk.map) continue;
    const map = maps.get(chunk.preliminaryFileName);
    if (!map) continue;
    const mapName = chunk.sourcemapFileName ?? chunk.fileName;
    const path = join(dir ?? dirname(file ?? ''), mapName);
    Object.assign(chunk.map, keptAt(map, path), { file: basename(chunk.fileName) });
    const asset = bundle[mapName];
    if (asset?.type === 'asset') asset.source = chunk.map.toString();
    chunk.code = chunk.code.replace(INLINE_MAP, chunk.map.toUrl.bind(chunk.map));
  }
}
