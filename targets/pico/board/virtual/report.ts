// An error on the virtual board, with positions as Espruino would give them.
import { detokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { lastUpTo, Lines } from '../../../../tools/compiler/places/lines.ts';
import { BOOT_FILE } from '../../build/storage.ts';
import { bodyFor, BODY_START } from './realm.ts';

const IN_BOOT_FILE = /^ +at (?:.* \()?\.bootcde:(\d+):(\d+)\)?$/gm;

/** The frames of an error's stack that are in the boot file, whose bytes these are. */
export function framesInProgram(error: unknown, bytes: Uint8Array): string[] {
  const [inText, inBytes]: number[][] = [[], []];
  const code = detokenise(bytes, (text, byte) => void (inText.push(text), inBytes.push(byte)));
  const [body, file] = [bodyFor(code), Buffer.from(bytes).toString('latin1')].map(
    (text) => new Lines(text),
  );
  const { stack = '' } = Object(error) as Error;
  return [...stack.matchAll(IN_BOOT_FILE)].flatMap((frame) => {
    const offset = body.offsetOf({ line: +frame[1], column: +frame[2] - 1 }) - BODY_START.length;
    if (offset < 0 || offset >= code.length) return [];
    const { line, column } = file.positionOf(inBytes[lastUpTo(inText, offset)]);
    return `    at ${BOOT_FILE}:${line}:${column + 1}`;
  });
}
