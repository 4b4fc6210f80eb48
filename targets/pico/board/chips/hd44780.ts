// An HD44780 behind a 16×2 panel, as slow as its datasheet allows.
import type { Pins } from '../../../../drivers/espruino/wiring.ts';
import { GLYPH_ROWS } from '../../../../drivers/glyphs.ts';
import { readLcd } from '../../../node/lcd-text.ts';
import { garbage, type Socket } from './chip.ts';
import { BoardFault, hex, requireTime } from '../fault.ts';
import { LCD, listenToBus } from './hd44780-bus.ts';

const COLUMNS = 16;
const ROW_LENGTH = 40;
const SECOND_ROW = 0x40;
const SPACE = 0x20;
/** Codes below this draw the eight uploaded glyphs, twice over. */
const FIRST_ROM_CODE = 16;

/** Execution times are given for 270 kHz, and the oscillator may run at 190. */
const SLOWEST = 270 / 190;
const COMMAND_NS = 37_000 * SLOWEST;
const WRITE_NS = (37_000 + 4_000) * SLOWEST;
const CLEAR_NS = 1_520_000 * SLOWEST;

/** "Initializing by Instruction": four nibbles, each after its wait, and then four commands. */
const WAKE_UP = [
  { nibble: 3, afterNs: 40e6, rule: 'the wait after power-on' },
  { nibble: 3, afterNs: 4.1e6, rule: 'the wait after the first nibble' },
  { nibble: 3, afterNs: 100e3, rule: 'the wait after the second nibble' },
  { nibble: 2, afterNs: COMMAND_NS, rule: 'the wait after the third nibble' },
];
const SET_UP = [
  { name: 'function set', mask: 0xf0, bits: 0x20 },
  { name: 'display off', mask: 0xff, bits: 0x08 },
  { name: 'clear', mask: 0xff, bits: 0x01 },
  { name: 'entry mode', mask: 0xfc, bits: 0x04 },
];

export class Hd44780 {
  readonly #ddram: Uint8Array;
  readonly #cgram: Uint8Array;
  #memory: Uint8Array;
  #address = 0;
  #step = 1;
  #shift = 0;
  #shiftsOnWrite = false;
  #isOn: boolean;
  #twoLines: boolean;
  #fourBits: boolean;
  #highNibble?: number;

  readonly #wakeUp = [...WAKE_UP];
  readonly #setUp = [...SET_UP];
  #lastNibbleAt: number;
  #executedAt = -Infinity;
  #busyNs = 0;

  constructor(
    private readonly socket: Socket,
    pins: Pins,
  ) {
    const { midByte, noise } = socket;
    this.#memory = this.#ddram = garbage(socket, 0x80);
    this.#cgram = garbage(socket, 0x40);
    this.#isOn = this.#twoLines = this.#fourBits = midByte;
    this.#highNibble = midByte ? noise(16) : undefined;
    this.#lastNibbleAt = midByte ? -Infinity : 0;
    listenToBus(socket, pins, (nibble, isData, at) => this.#receive(nibble, isData, at));
  }

  /** What a person reads on the panel. */
  rows(): [string, string] {
    return [this.#row(0, this.#isOn), this.#row(SECOND_ROW, this.#isOn && this.#twoLines)];
  }

  #row(start: number, isShown: boolean): string {
    let codes = '';
    for (let column = 0; column < COLUMNS; column++) {
      const code = isShown ? this.#ddram[start + ((column + this.#shift) % ROW_LENGTH)] : SPACE;
      codes += String.fromCharCode(code < FIRST_ROM_CODE ? this.#glyphIn(code & 7) : code);
    }
    return readLcd(codes);
  }

  /** The console's code for the dots in this slot, or 0 if they are none of its marks. */
  #glyphIn(slot: number): number {
    const dots = this.#cgram.subarray(slot * 8, slot * 8 + 8).map((row) => row & 0x1f);
    const at = GLYPH_ROWS.indexOf(String.fromCharCode(...dots));
    return at % 8 ? 0 : at / 8 + 1;
  }

  #receive(nibble: number, isData: boolean, startedAt: number): void {
    const due = this.#wakeUp.shift();
    if (due) {
      if (isData || nibble !== due.nibble) throw outOfOrder(`nibble ${due.nibble}`, nibble, isData);
      requireTime(LCD, due.rule, startedAt - this.#lastNibbleAt, due.afterNs);
      this.#lastNibbleAt = this.socket.clock.ns;
    }
    const sinceLast = startedAt - this.#executedAt;
    requireTime(LCD, 'it was still busy: the wait after a byte', sinceLast, this.#busyNs);

    if (this.#fourBits && this.#highNibble === undefined) {
      this.#highNibble = nibble;
      return;
    }
    // In 8-bit mode the four unwired lines read high, through the chip's own pull-ups.
    const byte =
      this.#highNibble === undefined ? (nibble << 4) | 0xf : (this.#highNibble << 4) | nibble;
    this.#highNibble = undefined;

    const command = due ? undefined : this.#setUp.shift();
    if (command && (isData || (byte & command.mask) !== command.bits)) {
      throw outOfOrder(command.name, byte, isData);
    }
    if (isData) this.#write(byte);
    else this.#execute(byte);
    this.#executedAt = this.socket.clock.ns;
    this.#busyNs = isData ? WRITE_NS : byte < 4 ? CLEAR_NS : COMMAND_NS;
  }

  /** A command is named by its highest set bit. */
  #execute(byte: number): void {
    if (byte & 0x80) this.#point(this.#ddram, byte & 0x7f);
    else if (byte & 0x40) this.#point(this.#cgram, byte & 0x3f);
    else if (byte & 0x20) {
      this.#fourBits = !(byte & 0x10);
      this.#twoLines = !!(byte & 0x08);
    } else if (byte & 0x10) {
      const right = byte & 0x04 ? 1 : -1;
      if (byte & 0x08) this.#scroll(-right);
      else this.#move(right);
    } else if (byte & 0x08) this.#isOn = !!(byte & 0x04);
    else if (byte & 0x04) {
      this.#step = byte & 0x02 ? 1 : -1;
      this.#shiftsOnWrite = !!(byte & 0x01);
    } else if (byte) {
      this.#point(this.#ddram, 0);
      this.#shift = 0;
      if (byte === 0x01) {
        this.#ddram.fill(SPACE);
        this.#step = 1;
      }
    }
  }

  #write(byte: number): void {
    const isText = this.#memory === this.#ddram;
    if (isText && this.#address % SECOND_ROW >= ROW_LENGTH) {
      throw new BoardFault(
        LCD,
        `there is no display memory at ${hex(this.#address)}. Use 0x00–0x27 or 0x40–0x67.`,
      );
    }
    this.#memory[this.#address] = byte;
    this.#move(this.#step);
    if (isText && this.#shiftsOnWrite) this.#scroll(this.#step);
  }

  #point(memory: Uint8Array, address: number): void {
    this.#memory = memory;
    this.#address = address;
  }

  /** Each row of display memory runs on into the other. */
  #move(step: number): void {
    const next = this.#address + step;
    const column = (this.#address % SECOND_ROW) + step;
    const otherRow = ~this.#address & SECOND_ROW;
    if (this.#memory === this.#cgram) this.#address = next & 0x3f;
    else if (column === ROW_LENGTH) this.#address = otherRow;
    else this.#address = column < 0 ? otherRow + ROW_LENGTH - 1 : next;
  }

  #scroll(step: number): void {
    this.#shift = (this.#shift + step + ROW_LENGTH) % ROW_LENGTH;
  }
}

const outOfOrder = (due: string, value: number, isData: boolean): BoardFault =>
  new BoardFault(
    LCD,
    `its start-up needs ${due} next, but got ${isData ? 'data' : 'command'} ${hex(value)}. ` +
      'Send nibbles 3, 3, 3 and 2, then function set, display off, clear and entry mode.',
  );
