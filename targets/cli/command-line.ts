// Commands that a message tells the user to run.
import { printable } from '../../tools/errors/printable.ts';

type Flags = Record<string, string | number | string[] | undefined>;

export const flagsFor = (flags: Flags): string[] =>
  Object.entries(flags).flatMap(([name, values = []]) =>
    [values].flat().flatMap((value) => [`--${name}`, String(value)]),
  );

export const forShell = (word: string): string =>
  /^[\w./:=@+-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;

export const commandLine = (words: (string | undefined)[], flags: Flags): string =>
  ['statecade', ...words.flatMap((word) => word ?? []), ...flagsFor(flags)].map(forShell).join(' ');
