// The one place that turns users' files into text, however their editor or shell saved them.
import { isUtf8 } from 'node:buffer';
import { UserError } from '../../tools/errors/user-error.ts';
import { readBytes } from './read-bytes.ts';

/** The most that a file may hold. A stream may be endless, so there it limits each line. */
export const LARGEST_TEXT_BYTES = 16 * 1024 * 1024;

/** Byte-order marks left by joining files, zero-width spaces from web pages, and DOS's Ctrl-Z. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\ufeff\u200b\x1a]/g;

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

const tooLarge = (what: string): UserError =>
  new UserError(
    `${what} is larger than the limit of ${LARGEST_TEXT_BYTES / 2 ** 20} MiB. ` +
      'Check that it is the input you meant.',
  );

/** UTF-16 gives itself away by its mark, or by the zero byte in an ASCII character. */
function utf16Kind([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

function clean(text: string, name: string): string {
  if (text.includes('\0')) {
    throw new UserError(`${name} is not plain text. Save it as text, in UTF-8 or UTF-16.`);
  }
  return text.replace(INVISIBLE, '');
}

/** Reads UTF-8 and UTF-16, with or without a mark, and anything else as Windows-1252. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > LARGEST_TEXT_BYTES) throw tooLarge(name);
  const encoding = utf16Kind(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // Some Node versions take Windows-1252 for Latin-1, and lose its quotes, unless they stream.
  const decoder = new TextDecoder(encoding);
  return clean(decoder.decode(bytes, { stream: true }) + decoder.decode(), name);
}

export const readTextFile = async (path: string): Promise<string> =>
  decodeText(await readBytes(path, LARGEST_TEXT_BYTES), path);

async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let waiting: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    // It takes two bytes to tell the encoding.
    if (!decoder && waiting.length < 2) continue;
    decoder ??= new TextDecoder(utf16Kind(waiting) ?? 'utf-8');
    yield decoder.decode(waiting, { stream: true });
    waiting = new Uint8Array();
  }
  yield (decoder ?? new TextDecoder()).decode(waiting);
}

/** Yields each line of a UTF-8 or UTF-16 stream as soon as it ends. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const text of decodeStream(chunks)) {
    if (!text) continue;
    // A CR LF may be split between two chunks.
    const lines = splitLines(clean(afterReturn ? text.replace(/^\n/, '') : text, name));
    afterReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    if (lines[0].length > LARGEST_TEXT_BYTES) throw tooLarge(`A line of ${name}`);
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
