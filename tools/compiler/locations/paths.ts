// How messages and source maps name files.
import { dirname, relative, resolve, sep } from 'node:path';
import type { CodeMap } from './source-map.ts';

/** From the working folder, and the same on every system. */
export const nameOfFile = (id: string): string => relative('', id).split(sep).join('/');

/** For a map that is kept at `path`. Its sources are named from the working folder. */
export function keptAt<Map extends object>(map: Map, path: string): Map {
  const root = relative(dirname(path), '').split(sep).join('/');
  return { ...map, sourceRoot: root && `${root}/` };
}

/** For a map that was made with another working folder. */
export const madeIn = (map: CodeMap, folder: string): CodeMap => ({
  ...map,
  sources: map.sources.map((name) => nameOfFile(resolve(folder, name))),
});
