// Runs the passes on a bundle with markers, and puts the outcome in terms of the user's files.
import { withPieces, type Recall } from '../cache/pieces.ts';
import { lineAt, type MarkedFiles } from '../places/files.ts';
import { unmark, type Unmarked } from '../places/markers.ts';
import { Refused, type Refusal } from '../places/refusals.ts';
import { makeMap, spotsIn, type CodeMap, type Spot } from '../places/source-map.ts';
import { follow, Trail } from '../places/trail.ts';
import { oneLine, refusalFor, refusing, Unfit, type Finding } from './faults.ts';
import type { Warn } from './passes/fit-jit.ts';

export interface Passed {
  code: string;
  /** A text on the way to `code`, and by offset in that, what each name was before it was shortened. */
  shortened?: { text: string; longNames: Map<number, string> };
}

export type Passes = (source: string, warn: Warn) => Passed;

interface Tracing {
  files?: MarkedFiles;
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

const spotsOf = ({ code, shortened }: Passed, trail: Trail): Spot[] =>
  spotsIn(code, (offset) => {
    const text = shortened?.text ?? code;
    const at = trail.originOf(code, offset, text);
    const origin = at === undefined ? undefined : trail.originOf(text, at);
    if (origin === undefined) return undefined;
    const early = nameAt(trail.source, origin);
    const late = shortened?.longNames.get(at!) ?? nameAt(code, offset);
    // To keep names apart, Babel makes `_count2` of `count`, and Rollup `count$1`.
    const name = late?.replace(/^_+|\d+$/g, '') === early ? early : late;
    return { offset: origin, name: name?.replace(/(?<=.)\$\d+$/, '') };
  });

function locate(finding: Finding, source: Unmarked, trail: Trail, files: MarkedFiles): Refusal {
  const { site } = finding;
  const origin = site && trail.originOf(site.code, site.offset);
  const place = origin === undefined ? undefined : source.placeAt(origin);
  const line = place && lineAt(files, place);
  return { place, ...refusalFor(finding, line ? oneLine(line) : site?.excerpt) };
}

export function runTraced(
  marked: string,
  passes: Passes,
  { files = new Map(), withMap = false, warn = () => {}, settings }: Tracing,
): { code: string; map?: CodeMap } {
  const source = unmark(marked);
  const trail = withMap ? new Trail(source.code) : undefined;
  let warnings: string[] = [];
  function run(): Outcome {
    const note: Warn = (message) => void warnings.push(message);
    const passed = follow(trail, () => refusing(() => passes(source.code, note)));
    return { code: passed.code, spots: trail && spotsOf(passed, trail), warnings };
  }
  const recalled = (recall: Recall<Outcome>): Outcome =>
    recall(JSON.stringify([settings, withMap, source.code]), run);
  try {
    const outcome = settings ? withPieces('passes', recalled) : run();
    const { code, spots } = outcome;
    ({ warnings } = outcome);
    return { code, map: spots && makeMap(code, spots, files, source.placeAt) };
  } catch (error) {
    if (!(error instanceof Unfit) || source.code === marked) throw error;
    // Only a build that fails pays for finding the places.
    if (!trail) return runTraced(marked, passes, { files, withMap: true });
    const refusals = error.findings.map((finding) => locate(finding, source, trail, files));
    throw new Refused(refusals, error.failure);
  } finally {
    for (const message of warnings) warn(message);
  }
}
