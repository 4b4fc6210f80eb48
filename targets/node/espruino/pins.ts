// Pins by name, and what can be seen of them from outside.
import { anyOf, pinNamesOf, shownNameOf, type Board } from '../../boards/board.ts';
import { adviceFor } from '../../boards/elsewhere.ts';

export interface PinState {
  name: string;
  /** An input is the user's to set. */
  role: 'input' | 'output';
  isAnalog: boolean;
  value: number;
  /** What `neopixel` last wrote to it, each as #rrggbb. */
  colours?: string[];
}

export function notAPin(board: Board, name: string): Error {
  const advice = adviceFor((other) => pinNamesOf(other).includes(name));
  return new Error(
    `${name} is not a pin of the ${board.name}. Give one such as ${anyOf(board.somePins)}.${advice ? ` ${advice}` : ''}`,
  );
}

/** The name by which a pin is shown. */
export function nameOf(board: Board, pin: unknown): string {
  const name = String(pin);
  if (pinNamesOf(board).includes(name)) return shownNameOf(board, name);
  throw notAPin(board, name);
}

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

export const byName = (a: { name: string }, b: { name: string }): number =>
  BY_NUMBER.compare(a.name, b.name);
