// Tests that need Espruino's emulator of Bangle.js 2 are skipped without it.
import { readFileSync } from 'node:fs';
import { parseEmulator } from '../../../targets/banglejs2/board/emulator/file.ts';

export const EMULATOR_PATH = process.env.STATECADE_BANGLEJS2;

export const describeOnEmulator = EMULATOR_PATH ? describe : describe.skip;

let read;
export const emulator = () => (read ??= parseEmulator(readFileSync(EMULATOR_PATH), EMULATOR_PATH));
