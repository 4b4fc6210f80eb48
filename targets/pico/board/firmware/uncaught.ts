// Hears of each error that the program does not catch. The console shows only its message, and
// without USB nothing is printed, so a small boot file passes it out through the trace port.
import { TRACE_PORT } from '../../../../tools/compiler/emit/marks.ts';
import {
  footprint,
  SAVE_FILE_BYTES,
  STORAGE_BYTES,
  type StorageFile,
} from '../../build/storage.ts';
import type { FirmwareBoard } from './board.ts';

/** Past the port that the profiler uses. A character goes to each address, and a zero ends them. */
const TEXT_AT = 0x100;
const LONGEST_TEXT = 3000;

/** Espruino runs .boot0 before .bootcde, and calls every listener for an event. */
const LISTENER: StorageFile = {
  name: '.boot0',
  bytes: Buffer.from(
    `process.on("uncaughtException",e=>poke8(${TRACE_PORT + TEXT_AT},` +
      `E.toUint8Array((e+"\\n"+(e&&e.stack||"")).substr(0,${LONGEST_TEXT}),0)))`,
  ),
};

/** The files with the listener, unless Storage is too full for it. */
export function withListener(files: readonly StorageFile[]): readonly StorageFile[] {
  const all = [...files, LISTENER];
  const used = all.reduce((sum, { bytes }) => sum + footprint(bytes.length), SAVE_FILE_BYTES);
  return used <= STORAGE_BYTES ? all : files;
}

export function listenForErrors(board: FirmwareBoard, onError: (report: string) => void): void {
  let text = '';
  board.on('mark', (value, offset) => {
    if (offset < TEXT_AT) return;
    if (offset === TEXT_AT) text = '';
    if (value) text += String.fromCharCode(value);
    else onError(text.trimEnd());
  });
}
