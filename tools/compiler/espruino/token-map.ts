import { lastUpTo } from '../places/lines.ts';
import { encodePoints, pointsOf, type CodeMap, type Point } from '../places/source-map.ts';
import { tokenise } from './tokens.ts';

/** Espruino counts lines and columns in the bytes of a file, so the map has to move with them. */
export function tokeniseWithMap(code: string, map: CodeMap): { bytes: Uint8Array; map: CodeMap } {
  const [inText, inBytes]: number[][] = [[], []];
  const bytes = tokenise(code, (text, byte) => void (inText.push(text), inBytes.push(byte)));
  const points = pointsOf(map, code).map(
    (point) => point.with(0, inBytes[lastUpTo(inText, point[0])]) as Point,
  );
  const mappings = encodePoints(points, Buffer.from(bytes).toString('latin1'));
  return { bytes, map: { ...map, mappings } };
}
