// A standard source map from built code to the lines of the user's files. docs/internals/compiler.md has the format.
import {
  decodedMappings,
  encodedMappings,
  presortedDecodedMap,
  TraceMap,
  type SourceMapSegment,
} from '@jridgewell/trace-mapping';
import { Lines } from './lines.ts';

export interface CodeMap {
  version: 3;
  file?: string;
  sourceRoot?: string;
  sources: string[];
  sourcesContent: (string | null)[];
  names: string[];
  mappings: string;
  x_statecade: {
    /** What each of `names` became. That of a property starts with a dot. */
    shortNames: string[];
    /** For each of `sources`, by line, the name of the function that runs there. */
    functions: Record<number, string>[];
    /** If the code goes on in further files, how many lines come before each of those. */
    modules?: Record<string, number>;
  };
}

/** A segment, with an offset into the whole code where the format has a column. */
export type Point = SourceMapSegment;

export function pointsOf(map: CodeMap, code: string): Point[] {
  const lines = new Lines(code);
  return decodedMappings(new TraceMap(map)).flatMap((segments, index) =>
    segments.map(
      (segment) =>
        segment.with(0, lines.offsetOf({ line: index + 1, column: segment[0] })) as Point,
    ),
  );
}

export function encodePoints(points: Point[], code: string): string {
  const lines = new Lines(code);
  const mappings: SourceMapSegment[][] = [];
  for (const point of points.toSorted((a, b) => a[0] - b[0])) {
    const { line, column } = lines.positionOf(point[0]);
    while (mappings.length < line) mappings.push([]);
    mappings[line - 1].push(point.with(0, column) as SourceMapSegment);
  }
  return encodedMappings(presortedDecodedMap({ version: 3, sources: [], names: [], mappings }));
}
