// What a program on the emulated board tells the emulator. Without USB it can print nothing, so it
// writes to the trace port.
import { TRACE_PORT } from '../../../../tools/compiler/emit/marks.ts';
import { textOnBoard } from '../../../../tools/errors/thrown.ts';
import type { FirmwareBoard } from './board.ts';

/** Past the port that the profiler uses. */
export const SIGNAL_AT = 4;
/** A character goes to each address from here on. */
const TEXT_AT = 0x100;

export const signal = (value: number): string => `poke8(${TRACE_PORT + SIGNAL_AT},${value})`;

/** A function that sends some text. A character of code 0 ends the message. */
export const SEND_TEXT = `(s=>poke8(${TRACE_PORT + TEXT_AT},E.toUint8Array(s)))`;

/** A function that sends an error's message and stack. */
export const SEND_ERROR = `e=>${SEND_TEXT}((${textOnBoard('e')}+"\\n"+(e&&e.stack||"")).substr(0,3000)+"\\0")`;

/** Espruino calls every listener, so the program's own still hears. */
export const REPORT_ERRORS = `process.on("uncaughtException",${SEND_ERROR});`;

export function listenForText(board: FirmwareBoard, onText: (text: string) => void): void {
  let text = '';
  board.on('trace', (value, offset) => {
    if (offset < TEXT_AT) return;
    if (value) return void (text += String.fromCharCode(value));
    onText(text.trimEnd());
    text = '';
  });
}
