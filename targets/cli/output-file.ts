import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../../tools/errors/file-error.ts';

/** Makes the file's folder too. */
export function writeOutput(
  path: string,
  contents: string | Uint8Array,
  encoding: BufferEncoding = 'utf8',
): void {
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, encoding);
  });
}
