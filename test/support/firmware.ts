// Tests that need the Unicorn library, or a firmware image too, say so when they are skipped.
import { readFileSync } from 'node:fs';
import { parseImage, type FirmwareImage } from '../../targets/pico/board/firmware/image.ts';
import { loadUnicorn } from '../../targets/pico/board/firmware/unicorn.ts';
import { UserError } from '../../tools/errors/user-error.ts';

/** Jest runs the body of a skipped block, to learn the names of its tests. */
const NO_IMAGE: FirmwareImage = { flash: new Uint8Array(), start: 0, version: '' };

/** Declares the tests, or skips them if there is a reason to. */
export function describeUnless(reason: string | undefined, title: string, tests: () => void): void {
  // Jest counts skipped tests without naming them, and wraps console.log in a stack trace.
  if (reason) process.stderr.write(`Skipped ${title}: ${reason}.\n`);
  (reason ? describe.skip : describe)(title, () => void tests());
}

function lackOfUnicorn(): string | undefined {
  try {
    loadUnicorn();
    return undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.message.replace(/\.$/, '');
  }
}

export const onUnicorn = (what: string, tests: () => void): void =>
  describeUnless(lackOfUnicorn(), `${what} on Unicorn`, tests);

/** Whoever names an image wants these tests run, so then a missing library fails them. */
export function onFirmware(what: string, tests: (image: FirmwareImage) => void): void {
  const path = process.env.STATECADE_FIRMWARE;
  describeUnless(
    path ? undefined : 'STATECADE_FIRMWARE is not set',
    `${what} on the firmware`,
    () => tests(path ? parseImage(readFileSync(path), path) : NO_IMAGE),
  );
}
