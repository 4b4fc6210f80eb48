import { UserError } from '../../../tools/errors/user-error.ts';
import { PICO } from '../../boards/pico.ts';
import { OptionError, type Port } from './host.ts';
import { Repl } from './repl.ts';

export interface BoardOptions {
  port: Port;
  anyBoard?: boolean;
  patienceMs?: number;
}

/** Does `work` on a board, once it is known to be a Pico that can run the console. */
export async function withBoard<T>(
  options: BoardOptions,
  work: (repl: Repl, serial: string) => Promise<T>,
): Promise<T> {
  const repl = await Repl.open(options.port, options.patienceMs);
  try {
    await repl.wake();
    // Old firmware must understand this one, so it has no arrow function.
    const [board, version, serial] = await repl.ask<string[]>(
      '[process.env.BOARD,process.env.VERSION,process.env.SERIAL]',
    );
    if (board !== PICO.id && !options.anyBoard) {
      throw new OptionError(
        `That board is a ${board}, not an Espruino ${PICO.name} (${PICO.id}).`,
        'Choose another with --port.',
      );
    }
    const [major, minor] = version.split('v').map((part) => parseInt(part));
    if (!(major > 2 || (major === 2 && minor >= PICO.oldestFirmware))) {
      throw new UserError(
        `The board has Espruino ${version}, and needs 2v${PICO.oldestFirmware} or later. ` +
          'Update it from the Espruino Web IDE, which wipes the board.',
      );
    }
    return await work(repl, String(serial).replace(/\W/g, ''));
  } finally {
    await repl.close();
  }
}
