import { existsSync } from 'node:fs';
import type { BoardName } from '../boards/board.ts';
import { DEFAULT_CONFIG, type SetupOptions } from './options.ts';

/** The key, or a board other than the Pico under any key. */
const MEANS_A_BOARD = /\bboard\W*[:=]|["':]\s*(bangle|puck|pixl|esp\W?32)/i;

export const configPathOf = (given?: string): string | undefined =>
  given ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);

/** The board that `--for` or the config names, if either does. */
export async function chosenBoard(options: SetupOptions): Promise<BoardName | undefined> {
  const path = configPathOf(options.config);
  if (options.for || path === undefined) return options.for;
  const { readTextFile } = await import('../node/text-file.ts');
  // A config that names none may be the console's alone, and its mistakes must not stop a machine.
  if (!MEANS_A_BOARD.test(await readTextFile(path))) return undefined;
  return (await (await import('./load-setup.ts')).loadConfig(path)).board;
}
