// Does what docs/add-a-game.md tells its reader to do.
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const TUTORIAL = readFileSync('docs/add-a-game.md', 'utf8');

/** A block whose first line is a comment with a path goes at the end of that file. */
export const BLOCKS = [...TUTORIAL.matchAll(/^```\w+\n(?:\/\/|#) (\S+)\n(.*?)^```/gms)].map(
  ([, path, text]) => ({ path, text }),
);

export function typeIn(folder) {
  for (const { path, text } of BLOCKS) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    appendFileSync(join(folder, path), text);
  }
}
