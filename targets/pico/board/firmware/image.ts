// A firmware image, and where things lie in the Pico's flash.
import { PICO } from '../../../boards/pico.ts';
import { readBytes } from '../../../node/read-bytes.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { FLASH_ADDRESS, FLASH_BYTES } from './peripherals/flash.ts';

export const RAM_ADDRESS = 0x20000000;
export const RAM_BYTES = 96 * 1024;
export const STORAGE_OFFSET = 0x4000;
const FIRMWARE_OFFSET = 0x10000;
const EXTRA_SECTOR_OFFSET = 0x60000;

export const HOW_TO_GET_FIRMWARE =
  `Run "statecade get firmware". Or download ${PICO.image} from https://www.espruino.com/Download, ` +
  'and give it with --firmware or in STATECADE_FIRMWARE.';

export interface FirmwareImage {
  /** The whole flash of a new board. */
  flash: Uint8Array;
  /** Where the vector table that the chip starts from is. */
  start: number;
  /** Such as 2v29. */
  version: string;
}

/** Where the reset vector of the table at `offset` points, if that is a vector table. */
function entryAt(bytes: Buffer, offset: number): number | undefined {
  if (bytes.length < offset + 8) return undefined;
  const stack = bytes.readUInt32LE(offset);
  const isTable = stack > RAM_ADDRESS && stack <= RAM_ADDRESS + RAM_BYTES;
  return isTable ? bytes.readUInt32LE(offset + 4) % FLASH_ADDRESS : undefined;
}

/** Published images have the bootloader and an empty Storage in front of the firmware. */
export function parseImage(bytes: Buffer, name: string): FirmwareImage {
  const entry = entryAt(bytes, 0);
  const start = entry !== undefined && entry < FIRMWARE_OFFSET ? 0 : FIRMWARE_OFFSET;
  const text = bytes.toString('latin1');
  const version = /\b2v\d\d(\.\d+)?(?=\0| \(c\))/.exec(text)?.[0];
  if (
    entryAt(bytes, FIRMWARE_OFFSET - start) === undefined ||
    !version ||
    !text.includes(PICO.id)
  ) {
    throw new UserError(
      `${name} is not Espruino for the Pico (${PICO.id}). ${HOW_TO_GET_FIRMWARE}`,
    );
  }
  if (start + bytes.length > EXTRA_SECTOR_OFFSET) {
    throw new UserError(
      `${name} is larger than the Pico's 384 KB, so the saves would overwrite it. ${HOW_TO_GET_FIRMWARE}`,
    );
  }
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  flash.set(bytes, start);
  return { flash, start, version };
}

export const readFirmware = async (path: string): Promise<FirmwareImage> =>
  parseImage(Buffer.from(await readBytes(path, FLASH_BYTES * 2)), path);
