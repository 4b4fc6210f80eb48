// A board's save, copied to the host so that the console's own code can read and extend it.
import { BLOCK_BYTES, openLog } from '../../../drivers/save/log.ts';
import {
  SECTOR_ADDRESS,
  SECTOR_BYTES,
  SPARE_BYTES,
  SPARE_FILE,
  SPARE_LABEL,
} from '../../../drivers/save/store.ts';
import { fromBase64 } from '../../node/bytes.ts';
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

export const BOARDS_SAVE = "The board's save";

interface BoardSave {
  /** Of the sector, only the blocks from the last good one on. */
  memory: FlashMemory;
  hasSpare: boolean;
}

export async function readSave(repl: Repl): Promise<BoardSave> {
  const memory = new FlashMemory();
  const flash = saveFlashOf(memory);
  const copy = async (at: number, source: string): Promise<void> => {
    memory.bytes.set(fromBase64(await repl.ask<string>(`btoa(${source})`)), at);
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
    const { complete, tooNew } = openLog(flash.sector, checksum);
    if (complete || tooNew) break;
  }
  return { memory, hasSpare };
}
