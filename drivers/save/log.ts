// An append-only log in one area of flash. Each block opens with every entry and goes on with
// changes, so booting reads one block however long the log is.
import { decodeRecord, encodeRecord, type Checksum, type Entries } from './record.ts';

export const BLOCK_BYTES = 1024;

/** Flash as a string of bytes: erased bytes read 0xFF, and a write only clears bits. */
export interface FlashArea {
  /** A whole number of blocks; 0 if the device lacks this area. */
  size: number;
  read: (offset: number, length: number) => string;
  /** Quicker than `read`, for the search at boot. */
  byteAt: (offset: number) => number;
  write: (offset: number, bytes: string) => void;
}

export interface Log {
  area: FlashArea;
  /** What the log held at boot. */
  entries: Entries;
  /** Where the last good record ends. */
  end: number;
  tooNew: boolean;
}

export function openLog(area: FlashArea, checksum: Checksum): Log {
  const log: Log = { area, entries: {}, end: 0, tooNew: false };
  for (let block = area.size; block && !log.end && !log.tooNew;) {
    if (area.byteAt((block -= BLOCK_BYTES)) === 0xff) continue;
    const bytes = area.read(block, BLOCK_BYTES);
    let at = 0;
    let size: number;
    while ((size = decodeRecord(bytes.substr(at), log.entries, checksum)) > 0) {
      log.end = block + (at += size);
    }
    log.tooNew = size < 0;
  }
  return log;
}

/** Writes `changes`, or `all` where a block begins. Steps over flash that is spoilt or worn. */
export function append(log: Log, changes: Entries, all: Entries, checksum: Checksum): boolean {
  const { area } = log;
  for (let at = log.end; at < area.size; at = (at | (BLOCK_BYTES - 1)) + 1) {
    const used = at % BLOCK_BYTES;
    const record = encodeRecord(used ? changes : all, checksum);
    const size = record.length;
    if (used + size <= BLOCK_BYTES && area.read(at, size) === '\xff'.repeat(size)) {
      area.write(at, record);
      if (area.read(at, size) === record) {
        log.end = at + size;
        return true;
      }
    }
  }
  return false;
}
