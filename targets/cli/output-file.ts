import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../node/file-error.ts';

/** Makes the file's folder too. */
export function writeOutput(path: string, text: string, encoding: BufferEncoding = 'utf8'): void {
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, encoding);
  });
}
