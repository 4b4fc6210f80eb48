// How ideal time's code on a board and its clock in the emulator reach each other.
import { TRACE_PORT } from '../../../../../tools/compiler/emit/marks.ts';
import type { FirmwareBoard } from '../board.ts';
import { SEND_TEXT } from '../trace.ts';

export interface Link {
  /** Of the board's object `$I`. Its `call` passes three numbers to the listener at once. */
  readonly members: string;
  listen(listener: (n: number, a: number, b: number) => void): void;
  /** An expression for the number that was last shown. */
  readonly shown: string;
  show(value: number): void;
  /** A function that sends some text. A character of code 0 ends the message. */
  readonly sendText: string;
  /** Gives a statement that runs this code from where it costs the program no room. */
  keep(code: string): string;
  /** Has the board run some code, and waits until it is at rest again. */
  perform(code: string): void;
}

/** Where the board writes three floats. */
const [CALL_AT, CALL_BYTES] = [0x10, 24];

export function linkTo(board: FirmwareBoard, perform: Link['perform']): Link {
  const shown = board.own.reserve(8);
  return {
    members: `shown:new Float64Array(E.toArrayBuffer(E.memoryArea(${shown.address},8))),
      call:(n,a,b)=>poke32(${TRACE_PORT + CALL_AT},new Uint32Array(new Float64Array([n,a,b]).buffer))`,
    listen(listener) {
      const call = Buffer.alloc(CALL_BYTES);
      board.on('trace', (value, offset) => {
        const at = offset - CALL_AT;
        if (at < 0 || at >= CALL_BYTES) return;
        if (call.writeUInt32LE(value >>> 0, at) < CALL_BYTES) return;
        listener(call.readDoubleLE(), call.readDoubleLE(8), call.readDoubleLE(16));
      });
    },
    shown: '$I.shown[0]',
    show: (value) => void shown.bytes.writeDoubleLE(value),
    sendText: SEND_TEXT,
    keep: (code) => `eval(${board.own.addCode(code)})`,
    perform,
  };
}
