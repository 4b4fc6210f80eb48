// The store lives in the chip's extra sector. A small file in Storage holds a copy while that
// sector is erased, and is the only log on a chip without it.
import { SAVE_DAMAGED, SAVE_FAILED, SAVE_OK, SAVE_TOO_NEW, type Store } from '../hardware.ts';
import { append, BLOCK_BYTES, openLog, type FlashArea, type Log } from './log.ts';
import { counted, type Checksum, type Entries } from './record.ts';

export const SECTOR_ADDRESS = 0x08060000;
export const SECTOR_BYTES = 128 * BLOCK_BYTES;
export const SPARE_FILE = 'statecade.save';
/** Espruino may recreate a file on a write at offset 0, so the log starts after a label. */
export const SPARE_LABEL = 'SAVE';
export const SPARE_BYTES = 8 * BLOCK_BYTES;

/** Counts moves between the two logs; the log with the higher count is the current one. */
export const GENERATION = '#';
/** Room for the saves that can come between two calls of `tidy`. */
const RESERVE_BYTES = 4 * BLOCK_BYTES;

export interface SaveFlash {
  sector: FlashArea;
  spare: FlashArea;
  eraseSector: () => void;
  checksum: Checksum;
}

/** 0 for a log that has none. */
export const generationOf = (entries: Entries): number => parseInt('0' + entries[GENERATION], 10);

const nextGeneration = (entries: Entries): string => '' + (generationOf(entries) + 1);

/** The log to go on with. One that has lost its first record has lost its generation too. */
function chooseLog(sector: Log, spare: Log): Log {
  if (generationOf(spare.entries) > generationOf(sector.entries)) {
    // A cut erase also leaves a spoilt sector, but not one that bears the next generation.
    const entry = counted(GENERATION) + counted(nextGeneration(spare.entries));
    if (sector.end !== BLOCK_BYTES || !sector.area.read(0, BLOCK_BYTES).includes(entry))
      return spare;
  } else if (sector.end) return sector;
  sector.entries = Object.assign(spare.entries, sector.entries);
  if (spare.damaged) sector.damaged = true;
  return sector;
}

export function createStore(flash: SaveFlash): Store {
  const { checksum } = flash;
  const sector = openLog(flash.sector, checksum);
  const spare = openLog(flash.spare, checksum);
  const tooNew = sector.tooNew || spare.tooNew;
  let current = chooseLog(sector, spare);
  const { entries, damaged } = current;
  // Frees the other log's entries: variables are scarce on the Pico.
  sector.entries = spare.entries = entries;
  let sectorWorks = flash.sector.size > 0;
  let saved = true;
  let changes: Entries = {};

  const moveTo = (log: Log): boolean => {
    entries[GENERATION] = nextGeneration(entries);
    if (append(log, entries, entries, checksum)) {
      current = log;
      changes = {};
      return (saved = true);
    }
    // The next boot may repair the copy that did not take, so later saves must outrank it.
    changes[GENERATION] = entries[GENERATION] = nextGeneration(entries);
    return false;
  };

  return {
    get: (key) => entries[key] ?? '',
    set(key, value) {
      if (value === (entries[key] ?? '')) return;
      changes[key] = entries[key] = value;
      if (tooNew) return;
      saved =
        append(current, saved ? changes : entries, entries, checksum) ||
        (current === sector && moveTo(spare));
      changes = {};
    },
    tidy() {
      if (tooNew || !sectorWorks) return;
      if (current === sector && sector.end > SECTOR_BYTES - RESERVE_BYTES) moveTo(spare);
      if (current === spare) {
        flash.eraseSector();
        sector.end = 0;
        sectorWorks = moveTo(sector);
      }
    },
    status: () => (tooNew ? SAVE_TOO_NEW : !saved ? SAVE_FAILED : damaged ? SAVE_DAMAGED : SAVE_OK),
  };
}
