// An append-only log in one area of flash. Each block opens with every entry and goes on with
// changes, so booting reads one block however long the log is.
import type { Index } from '../index-type.ts';
import { decodeRecord, encodeRecord, FIRST_BYTE, type Checksum, type Entries } from './record.ts';
import { salvage, type Findings } from './salvage.ts';

export const BLOCK_BYTES = 1024;
/** Salvage is slow, and an erase that was cut short can leave every block unsound. */
const BLOCKS_TO_SALVAGE = 2;

/** Flash as a string of bytes: erased bytes read 0xFF, and a write only clears bits. */
export interface FlashArea {
  /** A whole number of blocks; 0 if the device lacks this area. */
  size: number;
  read: (offset: number, length: number) => string;
  /** Quicker than `read`, for the search at boot. It takes `origin` plus an offset. */
  byteAt: (address: number) => number;
  origin: number;
  write: (offset: number, bytes: string) => void;
}

export interface Log extends Findings {
  area: FlashArea;
  /** Where the next record goes. */
  end: number;
  /** Whether a block's first record, which holds every entry, was read. */
  complete: boolean;
}

export function openLog(area: FlashArea, checksum: Checksum): Log {
  const log: Log = { area, entries: {}, end: 0, complete: false, damaged: false, tooNew: false };
  let blocksRead = 0;

  /** Returns whether to look no further back. */
  function readBlock(block: number): boolean {
    // A block that has lost its first record still has changes to add to the block before.
    const later = log.entries;
    log.entries = {};
    const bytes = area.read(block, BLOCK_BYTES);
    let at: Index = 0;
    let size: number;
    while ((size = decodeRecord(bytes.substr(at), log.entries, checksum)) > 0) at += size;
    log.tooNew = size < 0;
    log.complete = at > 0;
    // Quicker than comparing the rest of the block with blank flash.
    const isAtEnd = bytes.substr(at, 2) === '\xff\xff' && bytes.indexOf(FIRST_BYTE, at) < 0;
    if (blocksRead++ < BLOCKS_TO_SALVAGE && !size && !isAtEnd) {
      if (salvage(log, bytes.substr(at), checksum)) log.complete = true;
      // The next save starts a block, which leaves the unsound record behind.
      if (log.complete || log.damaged) at = BLOCK_BYTES;
    }
    if (at && !log.end) log.end = block + at;
    Object.assign(log.entries, later);
    return log.complete || log.tooNew;
  }

  const { byteAt, origin } = area;
  let address = origin + area.size;
  do {
    // This passes up to 128 blank blocks at every boot, so it is as short as can be.
    while ((address -= BLOCK_BYTES) >= origin && byteAt(address) === 0xff);
  } while (address >= origin && !readBlock(address - origin));
  return log;
}

/** Writes `changes`, or `all` where a block begins. Steps over flash that is spoilt or worn. */
export function append(log: Log, changes: Entries, all: Entries, checksum: Checksum): boolean {
  const { area } = log;
  for (let at = log.end; at < area.size; at += BLOCK_BYTES - (at % BLOCK_BYTES)) {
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
