import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { UserError } from '../../tools/errors/user-error.ts';
import { explain } from '../../tools/errors/file-error.ts';
import { printable } from '../../tools/errors/printable.ts';

export const LARGEST_JSON_BYTES = 1024 * 1024;

/** Stops one byte past the limit, which is enough to refuse a file or pipe of any size. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: limit }));
  } catch (error) {
    throw new UserError(printable(`Cannot read ${path}: ${explain(error)}.`), { cause: error });
  }
}
