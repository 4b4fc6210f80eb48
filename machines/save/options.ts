import { store } from '../../drivers/hardware.ts';

/** One line of Settings. Its value is an index into `values`, saved as one byte. */
export interface Option {
  /** Two letters under which it is saved. */
  key: string;
  /** At most 15 characters. */
  label: string;
  /** Names of at most 14 characters, which cycle; or a string of digits, which stops at its ends. */
  values: ArrayLike<string>;
  initial: number;
}

export function chosen(option: Option): number {
  const saved = store.get(option.key);
  return saved && saved.charCodeAt(0) < option.values.length ? saved.charCodeAt(0) : option.initial;
}

export function choose(option: Option, value: number): void {
  store.set(option.key, String.fromCharCode(value));
}
