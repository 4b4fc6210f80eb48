import { UserError } from '../../../tools/errors/user-error.ts';
import type { Board } from '../../boards/board.ts';
import { BOARDS } from '../../boards/index.ts';
import { PICO } from '../../boards/pico.ts';
import { OptionError, type Port } from './host.ts';
import { Repl } from './repl.ts';

export interface BoardOptions {
  port: Port;
  /** What it must be. By default a Pico. */
  board?: Board;
  anyBoard?: boolean;
  patienceMs?: number;
}

async function withRepl<T>(
  { port, patienceMs }: BoardOptions,
  work: (repl: Repl, facts: string[]) => Promise<T>,
): Promise<T> {
  const repl = await Repl.open(port, patienceMs);
  try {
    await repl.wake();
    // Old firmware must understand this one, so it has no arrow function.
    const facts = await repl.ask<string[]>(
      '[process.env.BOARD,process.env.VERSION,process.env.SERIAL]',
    );
    return await work(repl, facts);
  } finally {
    await repl.close();
  }
}

const recordOf = (id: string): Board | undefined =>
  Object.values(BOARDS).find((it) => it.id === id);

/** Which board answers. Undefined for one that has no record. */
export const identify = (options: BoardOptions): Promise<Board | undefined> =>
  withRepl(options, (_, [id]) => Promise.resolve(recordOf(id)));

function mismatch(id: string, wanted: Board): OptionError {
  const found = recordOf(id);
  return new OptionError(
    `That board is a ${id}, not an Espruino ${wanted.name} (${wanted.id}).`,
    found
      ? `Choose another with --port, or put a machine's FILE on this one with --for ${found.key}.`
      : "Choose another with --port, or put a machine's FILE on this one with --any-board.",
  );
}

/** Does `work` on a board, once it is known to be the right kind, and new enough. */
export const withBoard = <T>(
  options: BoardOptions,
  work: (repl: Repl, serial: string) => Promise<T>,
): Promise<T> =>
  withRepl(options, (repl, [id, version, serial]) => {
    const { board = PICO, anyBoard } = options;
    if (id !== board.id && !anyBoard) throw mismatch(id, board);
    const [major, minor] = version.split('v').map((part) => parseInt(part));
    if (!(major > 2 || (major === 2 && minor >= board.oldestFirmware))) {
      throw new UserError(
        `The board has Espruino ${version}, and needs 2v${board.oldestFirmware} or later. ` +
          'Update it from the Espruino Web IDE, which wipes the board.',
      );
    }
    return work(repl, String(serial).replace(/\W/g, ''));
  });
