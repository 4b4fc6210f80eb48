// What the console and a machine have in common on the watch's emulator.
import type { Emulated, Likeness, Listeners } from '../../../pico/board/emulated.ts';
import type { EmulatedBoard } from './board.ts';
import type { Emulator } from './file.ts';

export interface WatchEmulation extends Likeness, Listeners {
  emulator: Emulator;
  /** It is being profiled. */
  isTimed?: boolean;
}

export interface WatchDevice<F extends object = object> extends Emulated<F> {
  readonly board: EmulatedBoard;
}
