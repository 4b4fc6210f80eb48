// Carries the save across a flash, during which the host may have the only copy.
import { SPARE_LABEL } from '../../../drivers/save/store.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { FlashMemory, SECTOR_START, SPARE_START, spareFileOf } from '../../node/flash-memory.ts';
import {
  areSameEntries,
  entriesOf,
  isDamaged,
  isTooNew,
  logsOf,
  overrule,
  wouldLose,
} from '../../node/save/entries.ts';
import { flashIn, imageOf, notASave } from '../../node/save/image.ts';
import type { Backups } from './host.ts';

export interface KeptSave {
  source: 'board' | 'backup' | 'nowhere';
  /** What to upload. */
  spareFile: Uint8Array;
  /** The file that now holds a backup which the board has outdated. */
  setAside?: string;
  /** The file that holds the save as it was found, if it was damaged. */
  damagedCopy?: string;
  /** For when the board has the save again. */
  dropBackup: () => Promise<void>;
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
  if (isDamaged(memory) || !areSameEntries(entriesOf(memory), entries)) overrule(memory, entries);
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
    (sector.complete && !areSameEntries(sector.entries, sectorThen.entries)) ||
    (spare.complete && !isPartOfUpload)
  );
}

/** Version 0.1.0 kept only the spare file, in `spareOnly`. */
async function readBackup(
  backups: Backups,
  name: string,
  spareOnly: string,
  board: FlashMemory,
): Promise<FlashMemory | undefined> {
  const image = await backups.read(name);
  if (!image?.length) {
    const spareFile = await backups.read(spareOnly);
    return spareFile && withSpare(board, spareFile.subarray(SPARE_LABEL.length));
  }
  const flash = flashIn(image);
  if (flash) return new FlashMemory(flash);
  throw new UserError(`${notASave(backups.placeOf(name))} Move it away and try again.`);
}

/** Takes the newer of the board's save and one left by a flash that was cut off, and backs it up. */
export async function keepSave(
  board: FlashMemory,
  backups: Backups,
  serial: string,
): Promise<KeptSave> {
  const [name, spareOnly] = [`flashing-${serial}.save`, `flashing-${serial}.bin`];
  const backup = await readBackup(backups, name, spareOnly, board);
  const save = backup && !hasSavedSince(backup, board) ? backup : board;
  const entries = entriesOf(save);
  const next = renewed(board, save);
  const kept: KeptSave = {
    source: areSameEntries(entries, entriesOf(board)) ? 'board' : 'backup',
    spareFile: spareFileOf(next),
    dropBackup: () => backups.remove(name),
  };
  if (!Object.keys(entries).length && !isTooNew(save)) kept.source = 'nowhere';
  if (isDamaged(save)) kept.damagedCopy = await backups.keep(`${name}.damaged`, imageOf(save));
  if (backup && wouldLose(entriesOf(backup), entries))
    kept.setAside = await backups.keep(`${name}.replaced`, imageOf(backup));
  await backups.write(name, imageOf(next));
  await backups.remove(spareOnly);
  return kept;
}
