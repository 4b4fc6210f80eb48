// The one place that turns users' files into text, however their editor or shell saved them.
import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import iconv from 'iconv-lite';
import { UserError } from '../../tools/errors/user-error.ts';
import { readBytes } from './read-bytes.ts';

/** The most that a file may hold. A stream may be endless, so there it limits each line. */
export const LARGEST_TEXT_BYTES = 16 * 1024 * 1024;

/** Byte-order marks left by joining files, zero-width spaces from web pages, and DOS's Ctrl-Z. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\ufeff\u200b\x1a]/g;

const tooLarge = (what: string): UserError =>
  new UserError(
    `${what} is larger than the limit of ${LARGEST_TEXT_BYTES / 2 ** 20} MiB. ` +
      'Check that it is the input you meant.',
  );

const notText = (name: string): UserError =>
  new UserError(`${name} is not plain text. Save it as text, in UTF-8 or UTF-16.`);

/** Detection libraries go by statistics, and misread input as short as "up" in UTF-16. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  if ((first === 0 && second > 0) || (first === 0xfe && second === 0xff)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Reads UTF-8 and UTF-16, with or without a mark, and anything else as Windows-1252. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > LARGEST_TEXT_BYTES) throw tooLarge(name);
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (text.includes('\0')) throw notText(name);
  return text.replace(INVISIBLE, '');
}

export const readTextFile = async (path: string): Promise<string> =>
  decodeText(await readBytes(path, LARGEST_TEXT_BYTES), path);

/** Turns UTF-16 into UTF-8, so that the bytes CR and LF are never part of another character. */
async function* withoutUtf16(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let encoding: string | undefined;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let waiting = Buffer.alloc(0);
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    // It takes two bytes to tell UTF-16.
    if (!encoding && waiting.length < 2) continue;
    encoding ??= encodingOf(waiting);
    if (encoding.startsWith('utf-16')) decoder ??= new TextDecoder(encoding);
    yield decoder ? Buffer.from(decoder.decode(waiting, { stream: true })) : waiting;
    waiting = Buffer.alloc(0);
  }
  yield decoder ? Buffer.from(decoder.decode()) : waiting;
}

/** Yields each line as soon as it ends. Only then can UTF-8 be told from Windows-1252. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
): AsyncGenerator<string> {
  const input = new PassThrough();
  const reader = createInterface({ input, crlfDelay: Infinity });
  // Latin-1 takes the bytes through `readline` unchanged.
  const ended: string[] = [];
  reader.on('line', (line) => ended.push(line));
  const decode = (line: string): string =>
    decodeText(Buffer.from(line, 'latin1'), `A line of ${name}`);

  // Feeding it chunk by chunk keeps it from reading ahead, or holding a line that never ends.
  let bytesSinceLine = 0;
  for await (const bytes of withoutUtf16(chunks)) {
    if (bytes.includes(0)) throw notText(name);
    // An empty write would make it forget a CR whose LF is still to come.
    if (bytes.length) reader.write(bytes.toString('latin1'));
    bytesSinceLine = ended.length ? 0 : bytesSinceLine + bytes.length;
    if (bytesSinceLine > LARGEST_TEXT_BYTES) throw tooLarge(`A line of ${name}`);
    yield* ended.splice(0).map(decode);
  }
  await once(input.end(), 'end');
  yield* ended.map(decode);
}
