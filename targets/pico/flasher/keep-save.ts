// Carries the save across a flash, during which the host may have the only copy.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { SPARE_LABEL } from '../../../drivers/save/store.ts';
import { attempt } from '../../../tools/errors/file-error.ts';
import { FlashMemory, SECTOR_START, SPARE_START, spareFileOf } from '../../node/flash-memory.ts';
import {
  entriesOf,
  isDamaged,
  isTooNew,
  logsOf,
  overrule,
  wouldLose,
} from '../../node/save/entries.ts';
import { keepCopy, writeWhole } from '../../node/save/files.ts';
import { imageOf, readImage } from '../../node/save/image.ts';

export interface KeptSave {
  source: 'board' | 'backup' | 'nowhere';
  /** What to upload. */
  spareFile: Uint8Array;
  /** The file that now holds a backup which the board has outdated. */
  setAside?: string;
  /** The file that holds the save as it was found, if it was damaged. */
  damagedCopy?: string;
  /** For when the board has the save again. */
  dropBackup: () => void;
}

const spareOf = ({ bytes }: FlashMemory): Uint8Array => bytes.subarray(SPARE_START, SECTOR_START);

function withSpare(board: FlashMemory, spare: Uint8Array): FlashMemory {
  const memory = board.copy();
  spareOf(memory).set(spare);
  return memory;
}

/** The board's sector, and a spare with all its room back, which together hold `save`. */
function renewed(board: FlashMemory, save: FlashMemory): FlashMemory {
  if (isTooNew(save)) return withSpare(board, spareOf(save));
  const entries = entriesOf(save);
  const memory = withSpare(board, spareOf(new FlashMemory()));
  if (isDamaged(memory) || !isDeepStrictEqual(entriesOf(memory), entries))
    overrule(memory, entries);
  return memory;
}

/**
 * The board has no clock, and generations start again with a new spare. But a flash only erases
 * the spare and uploads the backup's, so any other record was saved after the backup was made.
 */
function hasSavedSince(backup: FlashMemory, board: FlashMemory): boolean {
  const [sector, spare] = logsOf(board);
  const [sectorThen] = logsOf(backup);
  const uploaded = spareOf(backup);
  const isPartOfUpload = spareOf(board).every((byte, at) => !(uploaded[at] & ~byte));
  return (
    (sector.complete && !isDeepStrictEqual(sector.entries, sectorThen.entries)) ||
    (spare.complete && !isPartOfUpload)
  );
}

/** Version 0.1.0 kept only the spare file, in `spareOnly`. */
function readBackup(path: string, spareOnly: string, board: FlashMemory): FlashMemory | undefined {
  const image = readImage(path);
  if (image) return new FlashMemory(image);
  if (!existsSync(spareOnly)) return undefined;
  return withSpare(board, readFileSync(spareOnly).subarray(SPARE_LABEL.length));
}

/** Takes the newer of the board's save and one left by a flash that was cut off, and backs it up. */
export function keepSave(board: FlashMemory, folder: string, serial: string): KeptSave {
  const path = join(folder, `flashing-${serial}.save`);
  const spareOnly = join(folder, `flashing-${serial}.bin`);
  return attempt(`keep the board's save in ${path}`, () => {
    const backup = readBackup(path, spareOnly, board);
    const save = backup && !hasSavedSince(backup, board) ? backup : board;
    const entries = entriesOf(save);
    const next = renewed(board, save);
    const kept: KeptSave = {
      source: isDeepStrictEqual(entries, entriesOf(board)) ? 'board' : 'backup',
      spareFile: spareFileOf(next),
      dropBackup: () => rmSync(path, { force: true }),
    };
    if (!Object.keys(entries).length && !isTooNew(save)) kept.source = 'nowhere';
    if (isDamaged(save)) kept.damagedCopy = keepCopy(`${path}.damaged`, imageOf(save));
    if (backup && wouldLose(entriesOf(backup), entries)) {
      kept.setAside = keepCopy(`${path}.replaced`, imageOf(backup));
    }
    writeWhole(path, imageOf(next));
    rmSync(spareOnly, { force: true });
    return kept;
  });
}
