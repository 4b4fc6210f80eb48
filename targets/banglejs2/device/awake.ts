// Keeps the watch from locking in a game that needs no touch for a while.
import { bangle } from './bangle.ts';

/** Since the last touch. It is the most that the firmware can count. */
const LOCK_SECONDS = 60;
const CHECK_MS = 25_000;
/** Ten minutes, after which a game that was left running would only drain the battery. */
const MOST_CHECKS = 24;

let checks = 0;

export function noteTouch(): void {
  checks = 0;
}

export function stayAwakeWhile(isPlaying: () => boolean): void {
  // A watch that is set never to lock stays so.
  if (!bangle.getOptions().lockTimeout) return;
  bangle.setLCDTimeout(LOCK_SECONDS);
  setInterval(() => {
    // Unlocking restarts the firmware's count, but also the touch controller, so not just after a touch.
    if (checks++ && checks < MOST_CHECKS && isPlaying()) bangle.setLocked(false);
  }, CHECK_MS);
}
