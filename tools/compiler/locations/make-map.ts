// Makes the source map of built code, with a segment for each token that an error can point to.
import type * as t from '@babel/types';
import type { AnnotatedFiles } from './files.ts';
import { encodePoints, type CodeMap, type Point } from './source-map.ts';
import { remembered } from '../remembered.ts';

/** Where a token came from. */
export interface Origin {
  loc?: t.SourceLocation;
  /** Its name there, and in the built code. That of a property starts with a dot. */
  names?: [long: string, short: string];
}

const indexIn = (all: Map<string, number>, key: string): number =>
  remembered(all, key, () => all.size);

/** `origins` are by offset in `code`. */
export function makeMap(
  code: string,
  origins: Map<number, Origin>,
  files: AnnotatedFiles,
): CodeMap {
  const [sources, pairs] = [new Map<string, number>(), new Map<string, number>()];
  const points = [...origins].map(([offset, { loc, names }]): Point => {
    // Also for code from no file, such as the runtime: a message may name its properties.
    const pair = names && indexIn(pairs, names.join(' '));
    if (!loc) return [offset];
    const [source, line] = [indexIn(sources, loc.filename), loc.start.line - 1];
    return pair === undefined ? [offset, source, line, 0] : [offset, source, line, 0, pair];
  });
  const used = [...sources.keys()].map((name) => files.get(name));
  const names = [...pairs.keys()].map((pair) => pair.split(' '));
  return {
    version: 3,
    sources: [...sources.keys()],
    sourcesContent: used.map((file) => file?.text ?? null),
    names: names.map(([name]) => name),
    mappings: encodePoints(points, code),
    x_statecade: {
      shortNames: names.map(([, shortName]) => shortName),
      functions: used.map((file) => file?.functions ?? {}),
    },
  };
}
