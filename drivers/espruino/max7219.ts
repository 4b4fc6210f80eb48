// A MAX7219 takes 16-bit words, high bit first, and latches the last one when LOAD rises.
import type { Matrix } from '../hardware.ts';
import { createGraphics, createMatrix } from './canvas.ts';
import { output } from './pins.ts';
import type { Orientation, Pins } from './wiring.ts';

const DECODE_MODE = 0x09;
const INTENSITY = 0x0a;
const SCAN_LIMIT = 0x0b;
const SHUTDOWN = 0x0c;
const DISPLAY_TEST = 0x0f;
const BRIGHTEST = 15;

// A byte is two phases of [LOAD, CLK, DIN], the first in its low three bits.
const CLOCK_IN_0 = 0b010_000;
const CLOCK_IN_1 = 0b011_001;
const LATCH = 0b100_000;

const WORD_BITS = 16;
/** A word's waveform: 8 address bits, 8 data bits and the latch. */
const WORD_PHASES = WORD_BITS + 1;
/** Where the data starts in the waveform's picture, across and down, and the same from the far side. */
const DATA_AT = 8;
const DATA_FROM_END = 1;

// Images, each its width, its height, its bits a pixel and then the pixels.
const ROW_REGISTERS = '\x08\x08\x01\x01\x02\x03\x04\x05\x06\x07\x08';
const COLUMN = '\x01\x08\x01\xff';

export function createMax7219(pins: Pins, { quarterTurns, mirrored }: Orientation): Matrix {
  const bus = [pins.matrixLoad, pins.matrixClk, pins.matrixDin].map(output);
  const timing = { repeat: 2 };
  const canvas = createGraphics(8, 1);

  // A frame's whole waveform is itself a picture, one word a row. Drawing the canvas into its
  // data columns and shifting it out takes two native calls, where eight SPI writes take 6 ms.
  // It is square, as 2v26 and 2v27 crop a turned oblong wrongly.
  const wave = createGraphics(WORD_PHASES, 8)
    .setColor(LATCH)
    .drawImage(COLUMN, WORD_BITS, DATA_AT)
    .setColor(CLOCK_IN_1)
    .setBgColor(CLOCK_IN_0);
  const phases = new Uint8Array(wave.buffer, DATA_AT * WORD_PHASES, 8 * WORD_PHASES);
  const left = quarterTurns > 1 !== mirrored ? DATA_FROM_END : DATA_AT;
  const top = quarterTurns % 3 ? DATA_FROM_END : DATA_AT;

  function set(register: number, value: number): void {
    const word = new Uint8Array(WORD_PHASES);
    E.mapInPlace(new Uint8Array([register, value]), word, [CLOCK_IN_0, CLOCK_IN_1], 1);
    word[WORD_BITS] = LATCH;
    shiftOut(bus, timing, word);
  }

  const show = (): void => {
    wave.drawImage(canvas, left, top);
    shiftOut(bus, timing, phases);
    canvas.clear();
  };

  wave.drawImage(ROW_REGISTERS, 0, DATA_AT).setRotation(quarterTurns, mirrored);
  set(DISPLAY_TEST, 0);
  set(DECODE_MODE, 0);
  set(SCAN_LIMIT, 7);
  show();
  set(SHUTDOWN, 1);

  const setBrightness = (level: number): void => set(INTENSITY, level * BRIGHTEST);
  return createMatrix(canvas, canvas.setPixel.bind(canvas), show, setBrightness, false);
}
