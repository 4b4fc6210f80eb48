// One record of the save log. docs/internals/save-format.md describes the bytes.
import type { Index } from '../index-type.ts';

const FORMAT_VERSION = 1;
/** The version, as a record starts with it. */
export const FIRST_BYTE = '\x01';
export const HEADER_BYTES = 3;
const CHECKSUM_BYTES = 4;
/** The chip writes a word at a time. */
export const WORD_BYTES = 4;

export type Entries = Record<string, string>;
/** CRC-32 of a string of bytes. */
export type Checksum = (bytes: string) => number;

export const word = (value: number): string => String.fromCharCode(value & 255, (value >> 8) & 255);
export const counted = (bytes: string): string => String.fromCharCode(bytes.length) + bytes;

/** Appends the checksum, then zeros up to a whole number of flash words. */
export function seal(bytes: string, checksum: Checksum): string {
  const sum = checksum(bytes);
  const bytesToWholeWord = -bytes.length & (WORD_BYTES - 1);
  return bytes + word(sum) + word(sum >> 16) + '\0\0\0'.substr(0, bytesToWholeWord);
}

export function encodeRecord(entries: Entries, checksum: Checksum): string {
  let body = '';
  for (const key in entries) body += counted(key) + counted(entries[key]);
  return seal(FIRST_BYTE + word(body.length) + body, checksum);
}

/**
 * Adds the record at the start of `bytes` to `entries`, and returns its size.
 * Returns 0 if there is no whole record, and −1 if it is in a later format.
 */
export function decodeRecord(bytes: string, entries: Entries, checksum: Checksum): number {
  const end: Index = HEADER_BYTES + bytes.charCodeAt(1) + bytes.charCodeAt(2) * 256;
  if (!(end + CHECKSUM_BYTES <= bytes.length)) return 0;
  const record = seal(bytes.substr(0, end), checksum);
  if (record !== bytes.substr(0, record.length)) return 0;
  if (bytes.charCodeAt(0) > FORMAT_VERSION) return -1;
  for (let at = HEADER_BYTES; at < end;) {
    const key = bytes.substr(at + 1, bytes.charCodeAt(at));
    at += key.length + 2;
    at += (entries[key] = bytes.substr(at, bytes.charCodeAt(at - 1))).length;
  }
  return record.length;
}
