import { UserError } from '../../tools/errors/user-error.ts';
import type { BoardName } from '../boards/board.ts';
import { boardNamed } from '../boards/index.ts';
import { ConsoleProject } from './console.ts';
import type { ConsoleEntry, Project } from './project.ts';
import { WatchProject } from './watch.ts';

const CONSOLES: Partial<Record<BoardName, new (entry: ConsoleEntry) => Project>> = {
  pico: ConsoleProject,
  banglejs2: WatchProject,
};

export function consoleProjectOf(entry: ConsoleEntry): Project {
  const { key, name } = boardNamed(entry.board);
  const Console = CONSOLES[key];
  if (Console) return new Console(entry);
  const others = Object.keys(CONSOLES).map((each) => `--for ${each}`);
  throw new UserError(
    `The console does not run on the ${name}. Name a machine's FILE, or give ${others.join(' or ')}.`,
  );
}
