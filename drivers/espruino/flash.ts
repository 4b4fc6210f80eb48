import {
  SECTOR_ADDRESS,
  SECTOR_BYTES,
  SPARE_BYTES,
  SPARE_FILE,
  SPARE_LABEL,
  type SaveFlash,
} from '../save/store.ts';

/**
 * Never creates, deletes or compacts a Storage file: a power cut during any of those can make
 * the next boot erase the program.
 */
export function createSaveFlash(): SaveFlash {
  const flash = require('Flash');
  const storage = require('Storage');
  const start = SPARE_LABEL.length;
  return {
    sector: {
      size: flash.getFree().some((area) => area.addr === SECTOR_ADDRESS) ? SECTOR_BYTES : 0,
      read: (offset, length) => E.toString(flash.read(length, SECTOR_ADDRESS + offset)),
      byteAt: peek8,
      origin: SECTOR_ADDRESS,
      write: (offset, bytes) => flash.write(bytes, SECTOR_ADDRESS + offset),
    },
    spare: {
      size: storage.read(SPARE_FILE)?.length === start + SPARE_BYTES ? SPARE_BYTES : 0,
      read: (offset, length) => storage.read(SPARE_FILE, start + offset, length) as string,
      byteAt: (address) => storage.read(SPARE_FILE, address, 1)!.charCodeAt(0),
      origin: start,
      write: (offset, bytes) => storage.write(SPARE_FILE, bytes, start + offset),
    },
    eraseSector: () => flash.erasePage(SECTOR_ADDRESS),
    checksum: E.CRC32,
  };
}
