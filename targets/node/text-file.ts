// Reads scenarios, levels and configs as text, from a file or a stream.
import { pipeline } from 'node:stream';
import { UserError } from '../../tools/errors/user-error.ts';
import { checkDecoded, createDecoder, decode, INVISIBLE } from '../../tools/text/decode.ts';
import { readBytes } from './read-bytes.ts';

/** The most that a file may hold. A stream may be endless, so there it limits each line. */
export const LARGEST_TEXT_BYTES = 16 * 1024 * 1024;

const tooLarge = (what: string): UserError =>
  new UserError(
    `${what} is larger than the limit of ${LARGEST_TEXT_BYTES / 2 ** 20} MiB. ` +
      'Check that it is the input you meant.',
  );

export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > LARGEST_TEXT_BYTES) throw tooLarge(name);
  return decode(bytes, name).replace(INVISIBLE, '');
}

export const readTextFile = async (path: string): Promise<string> =>
  decodeText(await readBytes(path, LARGEST_TEXT_BYTES), path);

/** Yields each line as soon as it ends. `readline` would read ahead, and hold a line of any length. */
export async function* readLines(
  input: NodeJS.ReadableStream,
  name: string,
): AsyncGenerator<string> {
  // The loop below gets any error.
  const texts: AsyncIterable<string> = pipeline(input, createDecoder(), () => {});
  let [line, number, endedInCr] = ['', 1, false];
  for await (const text of texts) {
    const parts = text.slice(endedInCr && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    endedInCr = text.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      checkDecoded(part, name, number);
      line += part.replace(INVISIBLE, '');
      if (line.length > LARGEST_TEXT_BYTES) throw tooLarge(`A line of ${name}`);
      if (index === parts.length - 1) break;
      yield line;
      [line, number] = ['', number + 1];
    }
  }
  if (line) yield line;
}
