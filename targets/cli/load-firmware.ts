import type { ChipOptions } from '../pico/board/firmware/board.ts';
import { HOW_TO_GET_FIRMWARE, readFirmware } from '../pico/board/firmware/image.ts';
import { loadUnicorn } from '../pico/board/firmware/unicorn.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { FirmwareOptions } from './firmware-options.ts';

const firmwarePathOf = ({ firmware }: FirmwareOptions): string | undefined =>
  firmware ?? (process.env.STATECADE_FIRMWARE || undefined);

/** Says at once how to get all that is missing, before any slow build. */
export async function loadFirmware(options: FirmwareOptions): Promise<ChipOptions> {
  const path = firmwarePathOf(options);
  const lacks = path ? [] : [`The emulator needs the Pico's firmware. ${HOW_TO_GET_FIRMWARE}`];
  try {
    loadUnicorn();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    lacks.push(error.message);
  }
  if (!path || lacks.length) throw new UserError(lacks.join('\n'));
  const { cycles, lsi, usb } = options;
  return { image: await readFirmware(path), cycles, lsiHertz: lsi, usb };
}

export const loadFirmwareIfGiven = async (
  options: FirmwareOptions,
): Promise<ChipOptions | undefined> =>
  firmwarePathOf(options) ? loadFirmware(options) : undefined;
