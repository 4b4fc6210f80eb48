import { UserError } from '../../errors/user-error.ts';
import { lastUpTo } from '../locations/lines.ts';
import { Refused } from '../locations/refusals.ts';
import { encodePoints, pointsOf, type CodeMap, type Point } from '../locations/source-map.ts';
import { tokenise } from './tokens.ts';

/** Espruino does not count a first line that has these letters in order, so two lines would get one number. */
function isUncounted(line: string): boolean {
  let at = 0;
  return [...'Modules.addCached'].every((letter) => (at = line.indexOf(letter, at) + 1));
}

/**
 * Espruino counts lines and columns in the bytes of a file, so the map has to move with them. `texts`
 * are the files that `map` is for, each on a new line.
 */
export function tokeniseAll(texts: string[], map: CodeMap): { files: Uint8Array[]; map: CodeMap } {
  const points = pointsOf(map, texts.join('\n'));
  const [inText, inBytes]: number[][] = [[], []];
  let [textStart, byteStart] = [0, 0];
  try {
    const contents = texts.map((code) => {
      const starts: number[] = [];
      const tokens = tokenise(code, (text, byte) => {
        inText.push(textStart + text);
        starts.push(byte);
      });
      const plain = Buffer.from(tokens).toString('latin1');
      const lead = isUncounted(plain.split('\n')[0]) ? '\n' : '';
      const bytes = lead + plain;
      for (const start of starts) inBytes.push(byteStart + lead.length + start);
      textStart += code.length + 1;
      byteStart += bytes.length + 1;
      return bytes;
    });
    const moved = points.map((it) => it.with(0, inBytes[lastUpTo(inText, it[0])]) as Point);
    const files = contents.map((bytes) => Uint8Array.from(Buffer.from(bytes, 'latin1')));
    return { files, map: { ...map, mappings: encodePoints(moved, contents.join('\n')) } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The fault is in the token after the last that was made.
    const [, source, line = 0] = points.find(([at]) => at > (inText.at(-1) ?? -1)) ?? [];
    const location = source === undefined ? undefined : `${map.sources[source]}:${line + 1}`;
    throw new Refused([{ location, problem: error.message, fix: '' }]);
  }
}
