import type { ExistingRawSourceMap } from 'rollup';
import { locationCommentsIn } from './comments.ts';
import { Lines } from './lines.ts';
import { encodePoints, type Point } from './source-map.ts';

/** The map of a step that moves code about with its location comments, right to the line. */
export function mapByComments(input: string, output: string): ExistingRawSourceMap {
  const lines = new Lines(input);
  const starts = new Map(
    locationCommentsIn(input)
      .toReversed()
      .map(({ location, end }) => [location, end]),
  );
  const comments = locationCommentsIn(output);
  const points = comments.flatMap(({ location, end }, index): Point[] => {
    const start = location && starts.get(location);
    if (!start) return [[end]];
    const { line, column } = lines.positionOf(start);
    // A mapping ends with its line, so each line up to the next comment needs one.
    const breaks = output.slice(end, comments[index + 1]?.start).matchAll(/\n/g);
    const offsets = [end, ...[...breaks].map((it) => end + it.index + 1)];
    return offsets.map((offset) => [offset, 0, line - 1, column]);
  });
  return { version: 3, sources: [''], names: [], mappings: encodePoints(points, output) };
}
