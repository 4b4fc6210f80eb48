// A MAX7219 with a digit for each row of LEDs, and a row's high bit at its left.
import type { Pins } from '../../../../drivers/espruino/wiring.ts';
import { UNSHOWABLE } from '../../../node/lcd-text.ts';
import { garbage, toEighths, type MatrixChip, type Socket } from './chip.ts';
import { BoardFault, requireTime } from '../fault.ts';

const CHIP = 'MAX7219';

const DIGIT_0 = 0x1;
const DECODE_MODE = 0x9;
const INTENSITY = 0xa;
const SCAN_LIMIT = 0xb;
const SHUTDOWN = 0xc;
const DISPLAY_TEST = 0xf;
const WORD_BITS = 16;

// Nanoseconds, from the datasheet's timing table.
const T_CH = 50;
const T_CL = 50;
const T_DS = 25;
const T_CSW = 50;
const T_LDCK = 50;

export class Max7219 implements MatrixChip {
  /** The chip resets its control registers, but floating pins can then latch anything. */
  readonly #registers: Uint8Array;

  constructor(socket: Socket, pins: Pins) {
    const clk = socket.wire(pins.matrixClk);
    const din = socket.wire(pins.matrixDin);
    const load = socket.wire(pins.matrixLoad);
    this.#registers = garbage(socket, 16);
    let word = socket.noise(1 << WORD_BITS);
    let newBits = 0;

    clk.onEdge((heldNs) => {
      if (!clk.level) return requireTime(CHIP, 'the pulse on CLK', heldNs, T_CH);
      requireTime(CHIP, 'the gap between pulses on CLK', heldNs, T_CL);
      requireTime(CHIP, 'the set-up of DIN before CLK rose', din.steadyNs, T_DS);
      if (load.level) requireTime(CHIP, 'the wait after LOAD rose', load.steadyNs, T_LDCK);
      word = ((word << 1) | din.level) & 0xffff;
      newBits++;
    });

    // With no new bits LOAD latches the last word again, which lets it share a pin.
    load.onEdge((heldNs) => {
      if (!load.level) return requireTime(CHIP, 'the pulse on LOAD', heldNs, T_CSW);
      if (newBits % WORD_BITS) {
        throw new BoardFault(CHIP, `LOAD rose after ${newBits} bits. Send 16 bits a word.`);
      }
      newBits = 0;
      this.#registers[(word >> 8) & 0xf] = word;
    });
  }

  led(column: number, row: number): string {
    const registers = this.#registers;
    if (registers[DISPLAY_TEST] & 1) return '#';
    if (!(registers[SHUTDOWN] & 1) || row > (registers[SCAN_LIMIT] & 7)) return '.';
    // The font for seven-segment digits makes nonsense of a row.
    if ((registers[DECODE_MODE] >> row) & 1) return UNSHOWABLE;
    return (registers[DIGIT_0 + row] << column) & 0x80 ? '#' : '.';
  }

  /** The LEDs' duty cycle, which runs from 1/32 to 31/32, to the nearest eighth. */
  get brightness(): number {
    return toEighths(((this.#registers[INTENSITY] & 0xf) * 2 + 1) / 32);
  }
}
