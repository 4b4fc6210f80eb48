import CRC32 from 'crc-32';
import type { FlashArea } from '../../drivers/save/log.ts';
import {
  SECTOR_BYTES,
  SPARE_BYTES,
  SPARE_LABEL,
  type SaveFlash,
} from '../../drivers/save/store.ts';
import { areSame, bytesOf, textOf } from './bytes.ts';

export const SPARE_START = 0;
export const SECTOR_START = SPARE_BYTES;
export const MEMORY_BYTES = SPARE_BYTES + SECTOR_BYTES;

/** The flash that holds the saves: the spare log, then the extra sector. Both targets use it. */
export class FlashMemory {
  constructor(readonly bytes: Uint8Array = new Uint8Array(MEMORY_BYTES).fill(0xff)) {}

  /** Plain flash with the same bytes, whose writes go nowhere else. */
  copy(): FlashMemory {
    return new FlashMemory(new Uint8Array(this.bytes));
  }

  equals({ bytes }: FlashMemory): boolean {
    return areSame(bytes, this.bytes);
  }

  /** As on the chip, a write only clears bits. */
  program(at: number, data: Uint8Array): void {
    this.commit(
      at,
      new Uint8Array(data).map((byte, index) => byte & this.bytes[at + index]),
    );
  }

  eraseSector(): void {
    this.commit(SECTOR_START, new Uint8Array(SECTOR_BYTES).fill(0xff));
  }

  /** Takes on another's bytes, writing only the logs that differ. */
  become({ bytes }: FlashMemory): void {
    for (const [start, end] of [
      [SPARE_START, SECTOR_START],
      [SECTOR_START, MEMORY_BYTES],
    ]) {
      const area = bytes.subarray(start, end);
      if (!areSame(area, this.bytes.subarray(start, end))) this.commit(start, area);
    }
  }

  /** Every change passes through here, so a subclass can keep it, lose it or cut it short. */
  protected commit(at: number, data: Uint8Array): void {
    this.bytes.set(data, at);
  }
}

/** The spare file as it stands in Storage: its label, then its log. */
export function spareFileOf(memory: FlashMemory): Uint8Array {
  const file = new Uint8Array(SPARE_LABEL.length + SPARE_BYTES);
  file.set(bytesOf(SPARE_LABEL));
  file.set(memory.bytes.subarray(SPARE_START, SECTOR_START), SPARE_LABEL.length);
  return file;
}

export const checksum = (bytes: string): number => CRC32.bstr(bytes) >>> 0;

/** The Node target's stand-in for drivers/espruino/flash.ts. */
export function saveFlashOf(memory: FlashMemory, hasSector = true): SaveFlash {
  const area = (start: number, size: number): FlashArea => ({
    size,
    read: (offset, length) =>
      textOf(memory.bytes.subarray(start + offset, start + offset + length)),
    byteAt: (address) => memory.bytes[address],
    origin: start,
    write: (offset, bytes) => memory.program(start + offset, bytesOf(bytes)),
  });
  return {
    spare: area(SPARE_START, SPARE_BYTES),
    sector: area(SECTOR_START, hasSector ? SECTOR_BYTES : 0),
    eraseSector: () => memory.eraseSector(),
    checksum,
  };
}
