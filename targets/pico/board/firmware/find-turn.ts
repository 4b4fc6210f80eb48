// Finds where a turn of the event loop ends in an image, so that turns show whatever the watchdog does.
import { BOOT_FILE } from '../../build/storage.ts';
import { FirmwareBoard, type BoardOptions } from './board.ts';
import type { FirmwareImage } from './image.ts';
import { writeStorage } from './storage.ts';

const PATIENCE_MS = 5000;
const found = new WeakMap<FirmwareImage, number | undefined>();

/** Where the last turn before the first sleep returned to. */
function lastTurnOf(options: BoardOptions, code: string): number | undefined {
  const board = new FirmwareBoard(options);
  try {
    let address: number | undefined;
    board.on('loop', () => (address = board.cpu.returnAddress));
    writeStorage(board.flash, [{ name: BOOT_FILE, bytes: Buffer.from(code) }]);
    board.powerOn();
    board.run(PATIENCE_MS, () => board.isAsleep);
    return address;
  } finally {
    board.close();
  }
}

/** Undefined for an image in which a loop without a watchdog does not pass that place. */
export function findTurn(image: FirmwareImage): number | undefined {
  if (!found.has(image)) {
    const turnEndsAt = lastTurnOf({ image }, 'E.enableWatchdog(9)');
    found.set(image, turnEndsAt && lastTurnOf({ image, turnEndsAt }, ';') && turnEndsAt);
  }
  return found.get(image);
}
