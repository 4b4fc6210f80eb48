import { PICO } from '../../../boards/pico.ts';
import { firmwarePathFor } from '../../../node/firmware-file.ts';
import type { ChipOptions } from './board.ts';
import { HOW_TO_GET_FIRMWARE, readFirmware } from './image.ts';
import { loadUnicorn } from './unicorn.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';

export interface FirmwareOptions {
  /** The image's path. Default: STATECADE_FIRMWARE, or else the one that `get` has cached. */
  firmware?: string;
  cycles?: number;
  lsi?: number;
  usb?: boolean;
  battery?: boolean;
}

export function lackOfUnicorn(): string[] {
  try {
    loadUnicorn();
    return [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [error.message];
  }
}

/** Says at once how to get all that is missing, before any slow build. */
export async function loadChip(options: FirmwareOptions): Promise<ChipOptions> {
  const path = firmwarePathFor(PICO, options.firmware);
  const lacks = path ? [] : [`The emulator needs the Pico's firmware. ${HOW_TO_GET_FIRMWARE}`];
  lacks.push(...lackOfUnicorn());
  if (!path || lacks.length) throw new UserError(lacks.join('\n'));
  const { cycles, lsi, usb, battery } = options;
  return { image: await readFirmware(path), cycles, lsiHertz: lsi, usb: battery ? false : usb };
}
