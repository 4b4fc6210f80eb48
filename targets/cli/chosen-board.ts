import { existsSync } from 'node:fs';
import type { BoardName } from '../boards/board.ts';
import { LARGEST_JSON_BYTES, readBytes } from '../node/read-bytes.ts';
import { DEFAULT_CONFIG, type SetupOptions } from './options.ts';

export const configPathOf = (given?: string): string | undefined =>
  given ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);

/** The board that `--for` or the config names, if either does. */
export async function chosenBoard(options: SetupOptions): Promise<BoardName | undefined> {
  const path = configPathOf(options.config);
  if (options.for || path === undefined) return options.for;
  const bytes = await readBytes(path, LARGEST_JSON_BYTES);
  // A config that names none may be the console's alone, and its mistakes must not stop a machine.
  if (
    !Buffer.from(bytes)
      .toString('latin1')
      .replaceAll('\0', '')
      .match(/"board"/i)
  )
    return undefined;
  return (await (await import('./load-setup.ts')).loadConfig(path)).board;
}
