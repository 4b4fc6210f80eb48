// Reads on from an unsound record. A save that is whole never comes here.
import type { Index } from '../index-type.ts';
import {
  decodeRecord,
  FIRST_BYTE,
  HEADER_BYTES,
  seal,
  word,
  WORD_BYTES,
  type Checksum,
  type Entries,
} from './record.ts';

/** CRC-32's, with its bits reversed. */
const POLYNOMIAL = 0xedb88320 | 0;
const BLANK_WORD = '\xff\xff\xff\xff';

/** What reading a log has shown. */
export interface Findings {
  /** What the log held at boot. */
  entries: Entries;
  /** Whether something was spoilt after it had been written whole. */
  damaged: boolean;
  tooNew: boolean;
}

/**
 * Adds to the log what can be had from `bytes`, the rest of a block, and notes any damage.
 * Returns whether the record at their start was repaired.
 */
export function salvage(log: Findings, bytes: string, checksum: Checksum): boolean {
  // These are nested because on the Pico a function takes variables for as long as it exists.

  /** The record with the checksum that its body calls for; '' if its last word was never begun. */
  function resealed(): string {
    const end: Index = HEADER_BYTES + bytes.charCodeAt(1) + bytes.charCodeAt(2) * 256;
    if (!(end < bytes.length)) return '';
    const record = seal(bytes.substr(0, end), checksum);
    return bytes.substr(record.length - WORD_BYTES, WORD_BYTES) === BLANK_WORD ? '' : record;
  }

  /** Without a header to trust, the body may end after any entry. */
  function withNewHeader(): string {
    for (let end: Index = HEADER_BYTES; bytes.charCodeAt(end) && end < bytes.length;) {
      end += bytes.charCodeAt(end) + 1;
      end += (bytes.charCodeAt(end) || 0) + 1;
      const header = FIRST_BYTE + word(end - HEADER_BYTES);
      const record = seal(header + bytes.substring(HEADER_BYTES, end), checksum);
      if (record === header + bytes.substring(HEADER_BYTES, record.length)) return record;
    }
    return '';
  }

  /** Sound records of one length all have the same CRC, and each bit changes it in its own way. */
  function withBitFlipped(sound: string): string {
    const found = checksum(bytes.substr(0, sound.length)) ^ checksum(sound);
    let bit = sound.length * 8;
    for (let change = POLYNOMIAL; bit--; change = (change >>> 1) ^ (change & 1 && POLYNOMIAL)) {
      if (change !== found) continue;
      const at = bit >> 3;
      const byte = String.fromCharCode(bytes.charCodeAt(at) ^ (1 << (bit & 7)));
      return bytes.substr(0, at) + byte + bytes.substring(at + 1, sound.length);
    }
    return '';
  }

  /** Whether a power cut in the last word of `record` could have left the bytes as they are. */
  function isCutShort(record: string): boolean {
    const lastWord = record.length - WORD_BYTES;
    for (let at = lastWord; at < record.length; at++) {
      if (record.charCodeAt(at) & ~bytes.charCodeAt(at)) return false;
    }
    return bytes.substr(0, lastWord) === record.substr(0, lastWord);
  }

  function readMended(): number {
    const sound = resealed();
    const repaired = withNewHeader() || withBitFlipped(sound);
    // Bytes that were never a record of ours are only a place to step over.
    const record = repaired || (bytes[0] === FIRST_BYTE && sound);
    if (record && !isCutShort(record)) log.damaged = true;
    return decodeRecord(repaired, log.entries, checksum);
  }

  const firstSize = readMended();
  let size = firstSize;
  for (let next; size >= 0 && (next = size || bytes.indexOf(FIRST_BYTE, 1)) > 0;) {
    const isAfterRecord = size > 0;
    size = decodeRecord((bytes = bytes.substr(next)), log.entries, checksum);
    // The store never writes behind an unsound record, so that one was whole once.
    if (size) log.damaged = true;
    else if (isAfterRecord) size = readMended();
  }
  log.tooNew = size < 0;
  return firstSize > 0;
}
