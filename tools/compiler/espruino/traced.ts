// Runs the passes on a bundle with location comments, and puts the outcome in terms of the user's files.
import type MagicString from 'magic-string';
import { withPieces, type Recall } from '../cache/pieces.ts';
import { lineAt, type AnnotatedFiles } from '../locations/files.ts';
import { Lines } from '../locations/lines.ts';
import { stripLocations, type Stripped } from '../locations/comments.ts';
import { Refused, type Refusal } from '../locations/refusals.ts';
import { makeMap, spotsAt, type Anchor, type Spot } from '../locations/make-map.ts';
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
  /** All that the passes depend on but the code, as JSON. With it, their outcome is kept. */
  settings?: unknown;
}

/** It knows nothing of lines, so it outlasts an edit to comments, types or layout. */
interface Outcome {
  code: string;
  spots?: Spot[];
  warnings: string[];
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

function spotsOf({ code, shortened }: Passed, chain: MapChain): Spot[] {
  if (!shortened?.anchors) return [];
  const { text, anchors, longNames } = shortened;
  const moves = movesIn(text, code);
  const spots = spotsAt(anchors, (offset) => {
    const origin = chain.originOf(text.original, offset);
    if (origin === undefined) return undefined;
    const early = nameAt(chain.source, origin);
    const late = longNames.get(offset) ?? nameAt(text.original, offset);
    // To keep names apart, Babel makes `_count2` of `count`, and Rollup `count$1`.
    const name = late?.replace(/^_+|\d+$/g, '') === early ? early : late;
    return { offset: origin, name: name?.replace(/(?<=.)\$\d+$/, '') };
  });
  return spots
    .filter(([offset]) => moves.has(offset))
    .map((spot) => spot.with(0, moves.get(spot[0])!) as Spot);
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
  { files = new Map(), withMap = false, warn = () => {}, settings }: Tracing,
): { code: string; map?: CodeMap } {
  const source = stripLocations(annotated);
  const chain = withMap ? new MapChain(source.code) : undefined;
  let warnings: string[] = [];
  function run(): Outcome {
    const note: Warn = (message) => void warnings.push(message);
    const passed = withMapChain(chain, () => refusing(() => passes(source.code, note)));
    return { code: passed.code, spots: chain && spotsOf(passed, chain), warnings };
  }
  const recalled = (recall: Recall<Outcome>): Outcome =>
    recall(JSON.stringify([settings, withMap, source.code]), run);
  try {
    const outcome = settings ? withPieces('passes', recalled) : run();
    const { code, spots } = outcome;
    ({ warnings } = outcome);
    return { code, map: spots && makeMap(code, spots, files, source.locationAt) };
  } catch (error) {
    if (!(error instanceof Unfit) || source.code === annotated) throw error;
    // Only a build that fails pays for finding the locations.
    if (!chain) return runTraced(annotated, passes, { files, withMap: true });
    const refusals = error.findings.map((finding) => locate(finding, source, chain, files));
    throw new Refused(refusals, error.failure);
  } finally {
    for (const message of warnings) warn(message);
  }
}
