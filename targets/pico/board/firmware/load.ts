import type { ChipOptions } from './board.ts';
import { HOW_TO_GET_FIRMWARE, readFirmware } from './image.ts';
import { loadUnicorn } from './unicorn.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';

export interface FirmwareOptions {
  /** The image's path. Default: STATECADE_FIRMWARE. */
  firmware?: string;
  cycles?: number;
  lsi?: number;
  usb?: boolean;
  battery?: boolean;
}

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
  const { cycles, lsi, usb, battery } = options;
  return { image: await readFirmware(path), cycles, lsiHertz: lsi, usb: battery ? false : usb };
}

export const loadFirmwareIfGiven = async (
  options: FirmwareOptions,
): Promise<ChipOptions | undefined> =>
  firmwarePathOf(options) ? loadFirmware(options) : undefined;
