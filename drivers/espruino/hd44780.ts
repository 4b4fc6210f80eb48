// An HD44780 on four data lines, with R/W grounded, so every wait is timed and never polled.
import { GLYPH_ROWS } from '../glyphs.ts';
import type { Lcd } from '../hardware.ts';
import { output, pin } from './pins.ts';
import type { Pins } from './wiring.ts';

const CLEAR_DISPLAY = 0x01;
const ENTRY_MODE_INCREMENT = 0x06;
const DISPLAY_OFF = 0x08;
const DISPLAY_ON = 0x0c;
const FUNCTION_SET_4_BITS_2_LINES = 0x28;
const SET_DDRAM_ADDRESS = 0x80;
const SECOND_ROW = 0x40;
/** To the address commands, the glyphs' memory is like a long row above the first. */
const GLYPH_ROW = -1;

const COLUMNS = 16;
const ROW_WORDS = 1 + COLUMNS;
const PWM_HERTZ = 20000;
/** Contrast grows as V0 falls. Half of 3.3 V is already too faint to read. */
const FAINTEST_DUTY = 0.5;

/**
 * `shiftOut` sends a byte as four phases of the bus (a nibble with E high, then low, twice) and
 * then idles it. A phase takes at least 0.98 µs, so this many cover the slowest chip's 58 µs.
 */
const PHASES_PER_BYTE = 64;

// A phase is [E, D7, D6, D5, D4, RS, RS, RS]. RS is tripled to make it one byte.
const E_LINE = 0b1000_0000;
const DATA_SHIFT = 3;
const RS_LINES = 0b0000_0111;

// A strobe is two phases, and a byte takes two strobes. Multiplying by these copies a value to both.
const BOTH_PHASES = 0x0101;
const BOTH_STROBES = 0x0001_0001;
const STROBE_BITS = 16;
const LOW_NIBBLE = 0x0f;
const DATA_IN_BOTH_PHASES = BOTH_PHASES << DATA_SHIFT;
const E_IN_BOTH_STROBES = E_LINE * BOTH_STROBES;

const strobe = (nibble: number, rs: number): number =>
  ((nibble << DATA_SHIFT) | rs) * BOTH_PHASES + E_LINE;

/** Both strobes of a command at once. */
const commandWord = (byte: number): number =>
  ((byte >> 4) | ((byte & LOW_NIBBLE) << STROBE_BITS)) * DATA_IN_BOTH_PHASES + E_IN_BOTH_STROBES;

// The same for an address, in parts, since every print sends one.
const FIRST_ROW = (SET_DDRAM_ADDRESS >> 4) * DATA_IN_BOTH_PHASES + E_IN_BOTH_STROBES;
const NEXT_ROW = (SECOND_ROW >> 4) * DATA_IN_BOTH_PHASES;
const NEXT_COLUMN = DATA_IN_BOTH_PHASES << STROBE_BITS;

/** At boot the time comes from an RC oscillator that may run 47 % fast, so ask for half more. */
function pause(ms: number): void {
  for (const until = getTime() + ms / 1000; getTime() < until;);
}

/** The chip's start-up time counts from `poweredAt`, so other work can fill it. */
export function createHd44780(pins: Pins, poweredAt = getTime()): Lcd {
  const { lcdRs } = pins;
  const bus = [pins.lcdE, pins.lcdD7, pins.lcdD6, pins.lcdD5, pins.lcdD4, lcdRs, lcdRs, lcdRs].map(
    output,
  );
  const contrast = pin(pins.lcdContrast);
  const backlight = pin(pins.lcdBacklight);
  const timing = { repeat: PHASES_PER_BYTE };
  const dataStrobes = new Uint16Array(16).map((_, nibble) => strobe(nibble, RS_LINES));

  const command = (byte: number): void => shiftOut(bus, timing, commandWord(byte));

  // For each row, a word for its address and one for each character. The glyphs fit too.
  const words = new Uint32Array(2 * ROW_WORDS);
  const { buffer } = words;
  const textStrobes = new Uint16Array(buffer, 4);
  const bottomStrobes = new Uint16Array(buffer, 4 * ROW_WORDS + 4);

  const print: Lcd['print'] = (row, column, text) => {
    const { length } = text;
    words[0] = FIRST_ROW + row * NEXT_ROW + (column & LOW_NIBBLE) * NEXT_COLUMN;
    E.mapInPlace(E.toArrayBuffer(text), textStrobes, dataStrobes, 4);
    const count = column + length > COLUMNS && row !== GLYPH_ROW ? COLUMNS - column : length;
    shiftOut(bus, timing, new Uint32Array(buffer, 0, 1 + count));
  };

  const nibbleAfter = (ms: number, nibble: number): void => {
    pause(ms);
    shiftOut(bus, timing, strobe(nibble, 0));
  };

  // Three 3s reach 8-bit mode from any state, even from the middle of a byte; the 2 leaves it.
  nibbleAfter(60 - (getTime() - poweredAt) * 1000, 3);
  nibbleAfter(7, 3);
  nibbleAfter(1, 3);
  nibbleAfter(1, 2);
  [FUNCTION_SET_4_BITS_2_LINES, DISPLAY_OFF, CLEAR_DISPLAY].forEach(command);
  pause(4);
  [ENTRY_MODE_INCREMENT, DISPLAY_ON].forEach(command);
  print(GLYPH_ROW, 8, GLYPH_ROWS);

  return {
    show(top, bottom) {
      E.mapInPlace(E.toArrayBuffer(top.padEnd(COLUMNS)), textStrobes, dataStrobes, 4);
      E.mapInPlace(E.toArrayBuffer(bottom.padEnd(COLUMNS)), bottomStrobes, dataStrobes, 4);
      words[0] = FIRST_ROW;
      words[ROW_WORDS] = FIRST_ROW + NEXT_ROW;
      shiftOut(bus, timing, words);
    },
    print,
    setContrast: (level) => analogWrite(contrast, (1 - level) * FAINTEST_DUTY, { freq: PWM_HERTZ }),
    setBacklight: (level) => analogWrite(backlight, level, { freq: PWM_HERTZ }),
  };
}
