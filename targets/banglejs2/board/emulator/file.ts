// Espruino's emulator of Bangle.js 2: the firmware, compiled to one JavaScript file by Emscripten.
import { printable } from '../../../../tools/errors/printable.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { BANGLEJS2 } from '../../../boards/banglejs2.ts';
import { LARGEST_FIRMWARE_BYTES } from '../../../node/firmware-file.ts';
import { readBytes } from '../../../node/read-bytes.ts';

export const HOW_TO_GET_EMULATOR =
  `Run "statecade get firmware --for banglejs2". Or take emu/${BANGLEJS2.image} from Espruino's Web IDE, ` +
  'and give it with --firmware or in STATECADE_FIRMWARE.';

export interface Emulator {
  /** For messages. */
  name: string;
  source: string;
}

/** What only this build has: the functions that we call, and the driver of its screen. */
const SIGNS = ['jsSendTouchEvent', 'jsGfxGetPtr', 'hwFlashRead', 'lcdMemLCD_flip'];

const isEmulator = (bytes: Buffer): boolean => SIGNS.every((sign) => bytes.includes(sign));

export const notTheEmulator = (name: string, why = ''): UserError =>
  new UserError(
    printable(`${name} is not Espruino's emulator of Bangle.js 2${why}. `) + HOW_TO_GET_EMULATOR,
  );

export function parseEmulator(bytes: Buffer, name: string): Emulator {
  if (!isEmulator(bytes)) throw notTheEmulator(name);
  return { name, source: bytes.toString() };
}

export const readEmulator = async (path: string): Promise<Emulator> =>
  parseEmulator(Buffer.from(await readBytes(path, LARGEST_FIRMWARE_BYTES)), path);
