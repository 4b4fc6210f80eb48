// A project on Espruino's own firmware, whichever board's that is.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import type { Board } from '../../boards/board.ts';
import type { Device } from '../../node/device.ts';

/** What lets a run be compared with one on the mock target. */
export interface Likeness {
  /** The program keeps the mock target's time, in which work takes none. */
  idealTime?: boolean;
  /** On ideal time, gets a machine's text in a built-in font, which is then not drawn. */
  onLetters?: (text: string) => void;
}

export interface Listeners {
  /** What the board prints. */
  onText?: (text: string) => void;
  /** Told of an error that the program has survived. Any other is thrown. */
  warn?: (text: string) => void;
}

export interface Emulated<F extends object = object> extends Device<F> {
  readonly kind: Board;
  /** The program's clock, if it is on ideal time. */
  readonly idealClock?: VirtualClock;
  /** What it has cost so far, in the emulated Pico's instructions or in as much other work. */
  readonly cost: number;
  /** From now on, keeps the most variables that were live at once. */
  watchRam(): { peak: { variables: number } };
  /** Frees what it holds outside Node's heap. */
  close?(): void;
}

export function describeVariables(used: number, { variables }: Board): string {
  const [peak, all, left] = [used, variables, variables - used].map((n) => n.toLocaleString('en'));
  return `${peak} of ${all} variables, ${left} left`;
}
