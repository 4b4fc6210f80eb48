// Runs the passes on a bundle with markers, and puts the outcome in terms of the user's files.
import { lineAt, type MarkedFiles } from '../places/files.ts';
import { unmark, type Unmarked } from '../places/markers.ts';
import { Refused, type Refusal } from '../places/refusals.ts';
import { makeMap, type CodeMap } from '../places/source-map.ts';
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
}

const NAME = /[\p{ID_Continue}$]+/uy;

function nameAt(code: string, offset: number | undefined): string | undefined {
  if (offset === undefined) return undefined;
  NAME.lastIndex = offset;
  return NAME.exec(code)?.[0];
}

function mapFor(passed: Passed, source: Unmarked, trail: Trail, files: MarkedFiles): CodeMap {
  const { code, shortened } = passed;
  return makeMap(code, files, (offset) => {
    const origin = trail.originOf(code, offset);
    if (origin === undefined) return undefined;
    const early = nameAt(source.code, origin);
    const at = shortened && trail.originOf(code, offset, shortened.text);
    const late = shortened?.longNames.get(at!) ?? nameAt(code, offset);
    // To keep names apart, Babel makes `_count2` of `count`, and Rollup `count$1`.
    const name = late?.replace(/^_+|\d+$/g, '') === early ? early : late;
    return { place: source.placeAt(origin), name: name?.replace(/(?<=.)\$\d+$/, '') };
  });
}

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
  { files = new Map(), withMap = false, warn = () => {} }: Tracing,
): { code: string; map?: CodeMap } {
  const source = unmark(marked);
  const trail = withMap ? new Trail(source.code) : undefined;
  try {
    const passed = follow(trail, () => refusing(() => passes(source.code, warn)));
    return { code: passed.code, map: trail && mapFor(passed, source, trail, files) };
  } catch (error) {
    if (!(error instanceof Unfit) || source.code === marked) throw error;
    // Only a build that fails pays for finding the places.
    if (!trail) return runTraced(marked, passes, { files, withMap: true });
    const refusals = error.findings.map((finding) => locate(finding, source, trail, files));
    throw new Refused(refusals, error.failure);
  }
}
