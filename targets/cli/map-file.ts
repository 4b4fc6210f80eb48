// The source map beside built code. It holds the code's fingerprints, which so take no room on a board.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { keptAt } from '../../tools/compiler/locations/paths.ts';
import type { CodeMap } from '../../tools/compiler/locations/source-map.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { fingerprintOf, originByFingerprint, type Origin } from '../../tools/output/seal.ts';
import { checkOutputs, writeChecked, type Output, type Writer } from '../../tools/output/write.ts';
import { warn } from './warn.ts';

/** Version 0.1.0 wrote neither field. */
export interface KeptMap extends CodeMap {
  /** By the name of each file that was written with it. */
  x_statecade_files?: Record<string, string>;
  /** The fingerprint of the rest of the map. */
  x_statecade_seal?: string;
}

/** Undefined unless it is a map of Statecade's. */
export function readMap(path: string): KeptMap | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const map = JSON.parse(readFileSync(path, 'utf8')) as KeptMap;
    return map.x_statecade && map;
  } catch {
    return undefined;
  }
}

function originOfMap(path: string): Origin {
  const map = readMap(path);
  if (!map) return 'foreign';
  const { x_statecade_seal: seal, ...rest } = map;
  return seal ? originByFingerprint(JSON.stringify(rest), seal) : 'ours';
}

function mapOutput(path: string, map: CodeMap, code: Output[]): Output {
  const files = code.flatMap(({ path, contents }) =>
    contents === undefined ? [] : [[basename(path), fingerprintOf(contents)] as const],
  );
  const rest: KeptMap = { ...keptAt(map, path), x_statecade_files: Object.fromEntries(files) };
  const sealed: KeptMap = { ...rest, x_statecade_seal: fingerprintOf(JSON.stringify(rest)) };
  return { path, contents: JSON.stringify(sealed), originOf: () => originOfMap(path) };
}

/** Returns whether the map was written. The code is of use without it, so a failure is only a warning. */
export function writeWithMap(code: Output[], path: string, map: CodeMap, writer: Writer): boolean {
  const output = mapOutput(path, map, code);
  checkOutputs([...code, output], writer);
  code.forEach(writeChecked);
  try {
    writeChecked(output);
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`There is no source map. ${error.message}`);
    return false;
  }
}

export const mapNote = (path: string): string =>
  `Its source map, which does not go to the board, is ${path}`;
