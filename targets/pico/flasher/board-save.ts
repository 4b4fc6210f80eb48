// A board's save, copied to the host so that the console's own code can read and extend it.
import { append, BLOCK_BYTES, openLog } from '../../../drivers/save/log.ts';
import type { Entries } from '../../../drivers/save/record.ts';
import {
  GENERATION,
  SECTOR_ADDRESS,
  SECTOR_BYTES,
  SPARE_BYTES,
  SPARE_FILE,
  SPARE_LABEL,
} from '../../../drivers/save/store.ts';
import {
  checksum,
  FlashMemory,
  saveFlashOf,
  SECTOR_START,
  SPARE_START,
} from '../../node/flash-memory.ts';
import { STORAGE } from './board-storage.ts';
import type { Repl } from './repl.ts';

const FLASH = "require('Flash')";

export interface BoardSave {
  /** Of the sector, only the blocks from the last good one on. */
  memory: FlashMemory;
  hasSpare: boolean;
}

export async function readSave(repl: Repl): Promise<BoardSave> {
  const memory = new FlashMemory();
  const flash = saveFlashOf(memory);
  const copy = async (at: number, source: string): Promise<void> => {
    memory.bytes.write(await repl.ask<string>(`btoa(${source})`), at, 'base64');
  };

  const hasSpare =
    (await repl.ask(`(${STORAGE}.read('${SPARE_FILE}')||'').length`)) ===
    SPARE_LABEL.length + SPARE_BYTES;
  for (let at = 0; hasSpare && at < SPARE_BYTES; at += BLOCK_BYTES) {
    await copy(
      SPARE_START + at,
      `${STORAGE}.read('${SPARE_FILE}',${SPARE_LABEL.length + at},${BLOCK_BYTES})`,
    );
  }

  const used = await repl.ask<number[]>(
    `(used=>{if(${FLASH}.getFree().some(a=>a.addr==${SECTOR_ADDRESS}))for(var at=0;at<${SECTOR_BYTES};at+=${BLOCK_BYTES})` +
      `if(${FLASH}.read(1,${SECTOR_ADDRESS}+at)[0]<255)used.push(at);return used})([])`,
  );
  for (const at of used.reverse()) {
    await copy(
      SECTOR_START + at,
      `E.toString(${FLASH}.read(${BLOCK_BYTES},${SECTOR_ADDRESS + at}))`,
    );
    const { end, tooNew } = openLog(flash.sector, checksum);
    if (end || tooNew) break;
  }
  return { memory, hasSpare };
}

export function isTooNew(memory: FlashMemory): boolean {
  const { sector, spare } = saveFlashOf(memory);
  return [sector, spare].some((area) => openLog(area, checksum).tooNew);
}

export const spareFileOf = (memory: FlashMemory): Buffer =>
  Buffer.concat([Buffer.from(SPARE_LABEL), memory.bytes.subarray(SPARE_START, SECTOR_START)]);

/**
 * Adds a record to the spare log that outranks both logs and leaves exactly `entries`.
 * Returns false if there is no room.
 */
export function overrule(memory: FlashMemory, entries: Entries): boolean {
  const flash = saveFlashOf(memory);
  const [sector, spare] = [flash.sector, flash.spare].map((area) => openLog(area, checksum));
  const latest = Math.max(...[sector, spare].map((log) => +(log.entries[GENERATION] ?? 0)));
  const emptied = Object.fromEntries(Object.keys(spare.entries).map((key) => [key, '']));
  const all = { ...emptied, ...entries, [GENERATION]: `${latest + 1}` };
  return append(spare, all, all, checksum);
}
