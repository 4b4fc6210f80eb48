// The one value that a game may keep across power cuts, besides its scores and options.
import { store } from '../../drivers/hardware.ts';
import type { Game } from '../game.ts';
import { chosenGame } from './settings.ts';

export const LONGEST_VALUE = 32;

/** No other key has three characters, so games cannot reach each other's values. */
export const valueKey = (game: Game): string => game.key + '_';

/** What the running game saved last, if that is of the same type as `initial`; or else `initial`. */
export function loadValue(initial: number): number;
export function loadValue(initial: string): string;
export function loadValue(initial: number | string): number | string {
  const saved = store.get(valueKey(chosenGame()));
  if (saved[0] !== (typeof initial)[0]) return initial;
  return saved[0] === 'n' ? parseInt(saved.substr(1), 10) : saved.substr(1);
}

/** Keeps a whole number, or up to 32 characters with codes below 256. Each change is a write to flash. */
export function saveValue(value: number | string): void {
  const text = '' + value;
  let fits = typeof value === 'string' || value === (value | 0);
  for (let at = 0; at < text.length; at++) fits &&= at < LONGEST_VALUE && text.charCodeAt(at) < 256;
  if (!fits) throw new Error('saveValue takes a 32-bit integer or 32 bytes');
  store.set(valueKey(chosenGame()), (typeof value)[0] + text);
}
