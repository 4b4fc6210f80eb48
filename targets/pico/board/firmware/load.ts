import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../../../../tools/compiler/cache/store.ts';
import { PICO } from '../../../boards/pico.ts';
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

export const cachedFirmwarePath = (): string => join(cacheFolder(), PICO.image);

/** An empty STATECADE_FIRMWARE means none, not even the cached one. */
const firmwarePathOf = ({ firmware }: FirmwareOptions): string | undefined =>
  firmware ?? process.env.STATECADE_FIRMWARE ?? [cachedFirmwarePath()].find(existsSync);

function lackOfUnicorn(): string[] {
  try {
    loadUnicorn();
    return [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [error.message];
  }
}

/** Says at once how to get all that is missing, before any slow build. */
export async function loadFirmware(options: FirmwareOptions): Promise<ChipOptions> {
  const path = firmwarePathOf(options);
  const lacks = path ? [] : [`The emulator needs the Pico's firmware. ${HOW_TO_GET_FIRMWARE}`];
  lacks.push(...lackOfUnicorn());
  if (!path || lacks.length) throw new UserError(lacks.join('\n'));
  const { cycles, lsi, usb, battery } = options;
  return { image: await readFirmware(path), cycles, lsiHertz: lsi, usb: battery ? false : usb };
}

export async function loadFirmwareIfGiven(
  options: FirmwareOptions,
): Promise<ChipOptions | undefined> {
  const path = firmwarePathOf(options);
  // An image that only lies in the cache does not make a command need the emulator.
  if (!path || (path === cachedFirmwarePath() && lackOfUnicorn().length)) return undefined;
  return loadFirmware(options);
}
