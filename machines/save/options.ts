import { store } from '../../drivers/hardware.ts';
import type { Index } from '../../drivers/index-type.ts';

/** One line of Settings. Its value is an index into `values`, saved as one byte. */
export interface Option {
  /** Two letters under which it is saved. */
  key: string;
  /** At most 15 characters. */
  label: string;
  /** Names of at most 14 characters, which cycle; or a string of digits, which stops at its ends. */
  values: ArrayLike<string>;
  initial: number;
  /** For values that can change between builds: a choice saved under another stamp is ignored. */
  stamp?: string;
}

export function chosen(option: Option): Index {
  const saved = store.get(option.key);
  const value = saved.charCodeAt(0);
  return value < option.values.length && saved.substr(1) === (option.stamp ?? '')
    ? value
    : option.initial;
}

export function choose(option: Option, value: number): void {
  store.set(option.key, String.fromCharCode(value) + (option.stamp ?? ''));
}
