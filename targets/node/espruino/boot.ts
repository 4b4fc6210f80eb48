// What each of Espruino's peripherals is given, from one start of the board to the next.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import type { Board } from '../../boards/board.ts';
import type { Circuit } from '../circuit/circuit.ts';
import type { Gpio } from './gpio.ts';
import type { Watchdog } from './watchdog.ts';
import type { Watch } from './watches.ts';

export type Globals = Record<string, unknown>;
export type Callback = (...args: unknown[]) => unknown;

export interface Boot {
  readonly board: Board;
  readonly clock: VirtualClock;
  readonly circuit: Circuit;
  readonly gpio: Gpio;
  readonly watchdog: Watchdog;
  /** By their ids. */
  readonly watches: Map<number, Watch>;
  /** By the clock. */
  readonly startedAt: number;
  /** The same, but for the chip, which `load()` does not restart. */
  readonly resetAt: number;
  /** No computer has the USB port open. */
  readonly onBattery: boolean;
  /** Sets a timer of the hardware's, which the program cannot clear. */
  alarm: (work: () => void, ms: number) => number;
  /** Ends the run, where a board would only print a complaint and go on. */
  complain: (message: string) => void;
  /** Ends the run, because the program has used this, which the mock lacks. */
  lack: (name: string) => unknown;
}
