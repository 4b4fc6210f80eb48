import type { FlashMemory } from '../node/flash-memory.ts';
import type { FirmwareDevice } from '../pico/board/firmware/device.ts';
import { saveIn } from '../pico/board/firmware/storage.ts';

/** Not `advance`, which waits for the board to rest and would make a long wait longer. */
export function strideOnFirmware(
  { board }: FirmwareDevice,
  ms: number,
  memory?: FlashMemory,
): void {
  board.run(ms);
  // A score that is saved early in a long wait must outlive a Ctrl-C.
  memory?.become(saveIn(board.flash));
}
