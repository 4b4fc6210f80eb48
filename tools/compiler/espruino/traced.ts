// Runs the passes on a bundle with location comments, and puts the outcome in terms of the user's files.
import type MagicString from 'magic-string';
import { lineAt, type AnnotatedFiles } from '../locations/files.ts';
import { Lines } from '../locations/lines.ts';
import { stripLocations, type Stripped } from '../locations/comments.ts';
import { Refused, type Refusal } from '../locations/refusals.ts';
import { makeMap, type Anchor, type Origin } from '../locations/make-map.ts';
import type { CodeMap } from '../locations/source-map.ts';
import { withMapChain, MapChain } from '../locations/map-chain.ts';
import { oneLine, refusalFor, refusing, Unfit, type Finding } from './faults.ts';
import type { Warn } from './passes/fit-jit.ts';

/** The last text that was parsed, with the edits that make it final. */
export interface Shortened {
  text: MagicString;
  anchors?: Map<number, Anchor>;
  /** By offset, what each name was before it was shortened. */
  longNames: Map<number, string>;
}

export interface Passed {
  code: string;
  shortened?: Shortened;
}

export type Passes = (source: string, warn: Warn) => Passed;

interface Tracing {
  files?: AnnotatedFiles;
  withMap?: boolean;
  warn?: Warn;
}

const NAME = /[\p{ID_Continue}$]+/uy;

function nameAt(code: string, offset: number | undefined): string | undefined {
  if (offset === undefined) return undefined;
  NAME.lastIndex = offset;
  return NAME.exec(code)?.[0];
}

/** By offset in the original text, where each word and sign is after the edits. */
function movesIn(text: MagicString, code: string): Map<number, number> {
  const [before, after] = [new Lines(text.original), new Lines(code)];
  const moves = new Map<number, number>();
  for (const [index, segments] of text
    .generateDecodedMap({ hires: 'boundary' })
    .mappings.entries()) {
    for (const segment of segments) {
      const to = after.offsetOf({ line: index + 1, column: segment[0] });
      // What stood for the start of a file is no code.
      if (code[to] !== '\n' && !code.startsWith('\n/*', to - 1))
        moves.set(before.offsetOf({ line: segment[2]! + 1, column: segment[3]! }), to);
    }
  }
  return moves;
}

function mapOf(
  { code, shortened }: Passed,
  source: Stripped,
  chain: MapChain,
  files: AnnotatedFiles,
): CodeMap {
  if (!shortened?.anchors) return makeMap(code, [], files, () => undefined);
  const { text, anchors, longNames } = shortened;
  const moves = movesIn(text, code);
  const moved = [...anchors].flatMap(([offset, anchor]): [number, Anchor][] =>
    moves.has(offset) ? [[moves.get(offset)!, anchor]] : [],
  );
  return makeMap(code, moved, files, (offset): Origin | undefined => {
    const origin = chain.originOf(text.original, offset);
    if (origin === undefined) return undefined;
    const early = nameAt(chain.source, origin);
    const late = longNames.get(offset) ?? nameAt(text.original, offset);
    // To keep names apart, Babel makes `_count2` of `count`, and Rollup `count$1`.
    const name = late?.replace(/^_+|\d+$/g, '') === early ? early : late;
    return { location: source.locationAt(origin), name: name?.replace(/(?<=.)\$\d+$/, '') };
  });
}

function locate(
  finding: Finding,
  source: Stripped,
  chain: MapChain,
  files: AnnotatedFiles,
): Refusal {
  const { site } = finding;
  const origin = site && chain.originOf(site.code, site.offset);
  const location = origin === undefined ? undefined : source.locationAt(origin);
  const line = location && lineAt(files, location);
  return { location, ...refusalFor(finding, line ? oneLine(line) : site?.excerpt) };
}

export function runTraced(
  annotated: string,
  passes: Passes,
  { files = new Map(), withMap = false, warn = () => {} }: Tracing,
): { code: string; map?: CodeMap } {
  const source = stripLocations(annotated);
  const chain = withMap ? new MapChain(source.code) : undefined;
  try {
    const passed = withMapChain(chain, () => refusing(() => passes(source.code, warn)));
    return { code: passed.code, map: chain && mapOf(passed, source, chain, files) };
  } catch (error) {
    if (!(error instanceof Unfit) || source.code === annotated) throw error;
    // Only a build that fails pays for finding the locations.
    if (!chain) return runTraced(annotated, passes, { files, withMap: true });
    const refusals = error.findings.map((finding) => locate(finding, source, chain, files));
    throw new Refused(refusals, error.failure);
  }
}
