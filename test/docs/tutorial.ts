// Does what a tutorial tells its reader to do.
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A block whose first line is a comment with a path is for that file. */
export const blocksOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```\w+\n(?:\/\/|#) (\S+)\n(.*?)^```/gms)].map(
    ([, path, text]) => ({ path, text }),
  );

export function typeIn(page, folder, write = appendFileSync) {
  for (const { path, text } of blocksOf(page)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    write(join(folder, path), text);
  }
}
