// A save only adds to a file that exists, and a file is made anew only while the other has everything.
import { openLog, type FlashArea } from '../../../drivers/save/log.ts';
import {
  generationOf,
  SPARE_BYTES,
  SPARE_FILE,
  SPARE_LABEL,
  type SaveFlash,
} from '../../../drivers/save/store.ts';
import { MAIN_BYTES, MAIN_FILE } from './save-files.ts';

const storage = require('Storage');
const START = SPARE_LABEL.length;

/** Gives whether Storage had room. */
function makeAnew(name: string, size: number): boolean {
  try {
    return storage.write(name, SPARE_LABEL, 0, START + size);
  } catch {
    return false;
  }
}

function areaIn(name: string, size: number): FlashArea {
  // What Storage gives is a view of the flash, which would go with its file. So this is a copy.
  const read = (offset: number, length: number): string =>
    E.toString(E.toUint8Array(storage.read(name, START + offset, length) ?? ''));
  return {
    size: storage.read(name)?.length === START + size || makeAnew(name, size) ? size : 0,
    read,
    byteAt: (offset) => read(offset, 1).charCodeAt(0),
    origin: 0,
    write: (offset, bytes) => storage.write(name, bytes, START + offset),
  };
}

export function createSaveFlash(): SaveFlash {
  const checksum = E.CRC32;
  const sector = areaIn(MAIN_FILE, MAIN_BYTES);
  const spare = areaIn(SPARE_FILE, SPARE_BYTES);
  // The store never erases the spare, which fills a little whenever the other log is erased.
  if (spare.size && spare.byteAt(SPARE_BYTES / 2) !== 0xff) {
    const [kept, old] = [openLog(sector, checksum), openLog(spare, checksum)];
    const isOutdated = generationOf(kept.entries) > generationOf(old.entries);
    if (kept.complete && isOutdated && !old.tooNew) makeAnew(SPARE_FILE, SPARE_BYTES);
  }
  return { sector, spare, eraseSector: () => void makeAnew(MAIN_FILE, MAIN_BYTES), checksum };
}
