// The one place that turns users' bytes into text: UTF-8, or the UTF-16 that a byte-order mark names.
import { isUtf8 } from 'node:buffer';
import { decodeBuffer, DecodeStream } from 'encoding-sniffer';
import { printable } from '../errors/printable.ts';
import { UserError } from '../errors/user-error.ts';

/** Two bytes show the mark. The default, 1,024, would hold up a line that is typed. */
const UTF_8_UNLESS_MARKED = { userEncoding: 'utf-8', maxBytes: 2 };

/** The decoder's stand-in for bytes that it cannot read, and the NULs of unmarked UTF-16. */
const UNDECODED = /[\ufffd\0]/;

/** Byte-order marks left by joining files, zero-width spaces from web pages, and DOS's Ctrl-Z. */
// eslint-disable-next-line no-control-regex
export const INVISIBLE = /[\ufeff\u200b\x1a]/g;

/** Throws if some of `text` did not decode. */
export function checkDecoded(text: string, name: string, firstLine = 1): void {
  const at = text.search(UNDECODED);
  if (at < 0) return;
  const line = firstLine + text.slice(0, at).split(/\r\n?|\n/).length - 1;
  throw new UserError(`${printable(name)} is not UTF-8 text, at line ${line}. Save it as UTF-8.`);
}

export function decode(bytes: Uint8Array, name: string): string {
  const text = decodeBuffer(bytes as Buffer, UTF_8_UNLESS_MARKED);
  // Sound UTF-8 may hold the stand-in itself.
  checkDecoded(isUtf8(bytes) ? text.replaceAll('\ufffd', '') : text, name);
  return text;
}

/** The same for a stream, whose reader calls `checkDecoded` as it reaches each part. */
export const createDecoder = (): DecodeStream => new DecodeStream(UTF_8_UNLESS_MARKED);
