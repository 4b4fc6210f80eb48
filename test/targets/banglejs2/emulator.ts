// Tests that need Espruino's emulator of Bangle.js 2 are skipped without it.
import { readFileSync } from 'node:fs';
import { parseEmulator } from '../../../targets/banglejs2/board/emulator/file.ts';
import { describeUnless } from '../../support/firmware.ts';

export const EMULATOR_PATH = process.env.STATECADE_BANGLEJS2;

/** .ci/firmware picks these tests by the end of this title. */
export const onWatchEmulator = (what, tests) =>
  describeUnless(
    EMULATOR_PATH ? undefined : 'STATECADE_BANGLEJS2 is not set',
    `${what} on the watch's emulator`,
    tests,
  );

let read;
export const emulator = () => (read ??= parseEmulator(readFileSync(EMULATOR_PATH), EMULATOR_PATH));
