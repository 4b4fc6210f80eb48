import { lastUpTo } from '../places/lines.ts';
import { Refused } from '../places/refusals.ts';
import { encodePoints, pointsOf, type CodeMap, type Point } from '../places/source-map.ts';
import { NoToken, tokenise } from './tokens.ts';

/** Espruino counts lines and columns in the bytes of a file, so the map has to move with them. */
export function tokeniseWithMap(code: string, map: CodeMap): { bytes: Uint8Array; map: CodeMap } {
  const points = pointsOf(map, code);
  const [inText, inBytes]: number[][] = [[], []];
  try {
    const bytes = tokenise(code, (text, byte) => void (inText.push(text), inBytes.push(byte)));
    const moved = points.map((it) => it.with(0, inBytes[lastUpTo(inText, it[0])]) as Point);
    const mappings = encodePoints(moved, Buffer.from(bytes).toString('latin1'));
    return { bytes, map: { ...map, mappings } };
  } catch (error) {
    if (!(error instanceof NoToken)) throw error;
    const [, source, line = 0] = points.findLast(([offset]) => offset <= error.offset) ?? [];
    const place = source === undefined ? undefined : `${map.sources[source]}:${line + 1}`;
    throw new Refused([{ place, problem: error.message, fix: '' }]);
  }
}
