// Finds the event loop in an image, by watching it run, so that turns show whatever the watchdog does.
import { BOOT_FILE } from '../../build/storage.ts';
import { FirmwareBoard, type BoardOptions } from './board.ts';
import { TICKS_PER_SECOND, type LoopLayout } from './event-loop.ts';
import type { FirmwareImage } from './image.ts';
import { writeStorage } from './storage.ts';

const PATIENCE_MS = 5000;
/** The soonest is neither the first nor the last to be looked at. */
const TIMER_SECONDS = [900, 300, 600];
/** The low word of the longest time. */
const NO_TIMER = 0xffffffff;

const found = new WeakMap<FirmwareImage, LoopLayout | undefined>();

/** Boots a board with this code, and gives what was seen in the last turn before it slept. */
function inLastTurn<T>(
  options: BoardOptions,
  code: string,
  look: (board: FirmwareBoard) => T,
): T | undefined {
  const board = new FirmwareBoard(options);
  try {
    let seen: T | undefined;
    board.on('loop', () => (seen = look(board)));
    writeStorage(board.flash, [{ name: BOOT_FILE, bytes: Buffer.from(code) }]);
    board.powerOn();
    board.run(PATIENCE_MS, () => board.isAsleep);
    return seen;
  } finally {
    board.close();
  }
}

function search(image: FirmwareImage): LoopLayout | undefined {
  // The last call before the kick, or that of the kick itself, returns into the loop.
  const turnsAt = inLastTurn({ image }, 'E.enableWatchdog(9)', ({ cpu }) => cpu.returnAddress);
  if (!turnsAt) return undefined;
  const [idle, waiting] = [[], TIMER_SECONDS].map((seconds) => {
    const code = `[${seconds.join()}].forEach(s=>setTimeout(print,1e3*s))`;
    return inLastTurn({ image, loop: { turnsAt } }, code, ({ eventLoop }) => eventLoop.locals);
  });
  if (!idle || !waiting) return undefined;
  const timerAt = waiting.findIndex(
    (ticks, at) =>
      idle[at] === NO_TIMER && Math.round(ticks / TICKS_PER_SECOND) === Math.min(...TIMER_SECONDS),
  );
  return timerAt < 0 ? { turnsAt } : { turnsAt, timerAt };
}

/** Undefined for an image in which only a loop with a watchdog passes that place. */
export function findLoop(image: FirmwareImage): LoopLayout | undefined {
  if (!found.has(image)) found.set(image, search(image));
  return found.get(image);
}
