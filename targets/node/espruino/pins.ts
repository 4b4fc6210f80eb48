// Pins by name, and what can be seen of them from outside.
import { pinNamesOf, shownNameOf } from '../../boards/board.ts';
import { PICO } from '../../boards/pico.ts';

export interface PinState {
  name: string;
  /** An input is the user's to set. */
  role: 'input' | 'output';
  isAnalog: boolean;
  value: number;
  /** What `neopixel` last wrote to it, each as #rrggbb. */
  colours?: string[];
}

const PIN_NAMES = pinNamesOf(PICO);

/** The name by which a pin is shown. */
export function nameOf(pin: unknown): string {
  const name = String(pin);
  if (PIN_NAMES.includes(name)) return shownNameOf(PICO, name);
  throw new Error(`${name} is not a pin of the Pico. Give one such as A5, B3, LED1 or BTN.`);
}

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

export const byName = (a: { name: string }, b: { name: string }): number =>
  BY_NUMBER.compare(a.name, b.name);
