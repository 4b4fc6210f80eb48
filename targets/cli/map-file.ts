import { keptAt } from '../../tools/compiler/places/paths.ts';
import type { CodeMap } from '../../tools/compiler/places/source-map.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { writeOutput } from './output-file.ts';
import { warn } from './warn.ts';

/** The code is of use without its map, so a failure here is only a warning. */
export function writeMap(path: string, map: CodeMap): void {
  try {
    writeOutput(path, JSON.stringify(keptAt(map, path)));
    console.log(`Its source map, which does not go to the board, is ${path}`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`There is no source map. ${error.message}`);
  }
}
