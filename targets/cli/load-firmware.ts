// The firmware that the options name, and the board that it implies.
import { printable } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { boardNamed } from '../boards/index.ts';
import { boardOfFirmware } from '../node/firmware-file.ts';
import type { FirmwareOptions } from '../pico/board/firmware/load.ts';
import { firmwareFor, type Firmware } from '../project/firmware.ts';
import { chosenBoard } from './chosen-board.ts';
import type { SetupOptions } from './options.ts';

type Options = SetupOptions & FirmwareOptions;

/** Fills in `for`. --firmware counts for more than the config's board, and STATECADE_FIRMWARE for less. */
export async function withFirmwaresBoard<O extends Options>(options: O): Promise<O> {
  const named = boardOfFirmware(options.firmware);
  if (named && options.for && named.key !== options.for) {
    throw new UserError(
      `${printable(options.firmware!)} is firmware for the ${named.name}, but --for names the ` +
        `${boardNamed(options.for).name}. Leave out one of the two.`,
    );
  }
  const chosen = await chosenBoard(options);
  const usual = options.firmware || chosen ? undefined : process.env.STATECADE_FIRMWARE;
  const implied = named ?? boardOfFirmware(usual);
  return implied && implied !== boardNamed(chosen) ? { ...options, for: implied.key } : options;
}

/** Says at once how to get all that is missing, before any slow build. */
export const loadFirmware = async (options: Options): Promise<Firmware> =>
  firmwareFor(boardNamed(await chosenBoard(options)), options);
