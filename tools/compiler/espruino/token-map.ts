import { makeAnew, type Recall } from '../cache/pieces.ts';
import { lastUpTo } from '../locations/lines.ts';
import { Refused } from '../locations/refusals.ts';
import { encodePoints, pointsOf, type CodeMap, type Point } from '../locations/source-map.ts';
import { NoToken, tokenise } from './tokens.ts';

export interface Tokenised {
  /** A character for each. */
  bytes: string;
  /** For each token in turn, its offset in the text and that in the bytes. */
  starts: number[];
}

/** Espruino does not count a first line that has these letters in order, so two lines would get one number. */
function isUncounted(line: string): boolean {
  let at = 0;
  return [...'Modules.addCached'].every((letter) => (at = line.indexOf(letter, at) + 1));
}

function tokeniseOne(code: string): Tokenised {
  const starts: number[] = [];
  const tokens = tokenise(code, (text, byte) => void starts.push(text, byte));
  const bytes = Buffer.from(tokens).toString('latin1');
  if (!isUncounted(bytes.split('\n')[0])) return { bytes, starts };
  return { bytes: `\n${bytes}`, starts: starts.map((offset, at) => offset + (at % 2)) };
}

/**
 * Espruino counts lines and columns in the bytes of a file, so the map has to move with them. `texts`
 * are the files that `map` is for, each on a new line.
 */
export function tokeniseAll(
  texts: string[],
  map: CodeMap,
  recall: Recall<Tokenised> = makeAnew,
): { files: Uint8Array[]; map: CodeMap } {
  const points = pointsOf(map, texts.join('\n'));
  const [inText, inBytes]: number[][] = [[], []];
  let [textStart, byteStart] = [0, 0];
  try {
    const contents = texts.map((code) => {
      const { bytes, starts } = recall(code, () => tokeniseOne(code));
      for (let at = 0; at < starts.length; at += 2) {
        inText.push(textStart + starts[at]);
        inBytes.push(byteStart + starts[at + 1]);
      }
      textStart += code.length + 1;
      byteStart += bytes.length + 1;
      return bytes;
    });
    const moved = points.map((it) => it.with(0, inBytes[lastUpTo(inText, it[0])]) as Point);
    const files = contents.map((bytes) => Uint8Array.from(Buffer.from(bytes, 'latin1')));
    return { files, map: { ...map, mappings: encodePoints(moved, contents.join('\n')) } };
  } catch (error) {
    if (!(error instanceof NoToken)) throw error;
    const [, source, line = 0] =
      points.findLast(([offset]) => offset <= textStart + error.offset) ?? [];
    const location = source === undefined ? undefined : `${map.sources[source]}:${line + 1}`;
    throw new Refused([{ location, problem: error.message, fix: '' }]);
  }
}

export function tokeniseWithMap(
  code: string,
  textMap: CodeMap,
): { bytes: Uint8Array; map: CodeMap } {
  const { files, map } = tokeniseAll([code], textMap);
  return { bytes: files[0], map };
}
