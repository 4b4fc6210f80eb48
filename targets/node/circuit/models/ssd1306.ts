// Solomon's OLED controller, on I2C or SPI, behind a panel of 128 columns. It does not scroll.
import { toBraille } from '../../braille.ts';
import type { Chip, PartType, Surroundings } from '../part-type.ts';

const [COLUMNS, PAGES, ROWS] = [128, 8, 64];
const [HORIZONTAL, VERTICAL, BY_PAGE] = [0, 1, 2];
/** In I2C's control byte: only one byte follows it; what follows is data. */
const [CONTINUATION, IS_DATA] = [0x80, 0x40];

/** How many bytes follow each command that has any. */
const ARGUMENTS: Record<number, number> = {
  ...{ 0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2a: 5, 0x81: 1, 0x8d: 1 },
  ...{ 0xa3: 2, 0xa8: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 },
};

/** An address that runs from `first` to `last`, and round again. */
interface Counter {
  at: number;
  first: number;
  last: number;
}

/** Gives whether it came round. */
function count(counter: Counter): boolean {
  const isLast = counter.at >= counter.last;
  counter.at = isLast ? counter.first : counter.at + 1;
  return isLast;
}

class Ssd1306 {
  readonly #ram = new Uint8Array(COLUMNS * PAGES);
  #column: Counter = { at: 0, first: 0, last: COLUMNS - 1 };
  #page: Counter = { at: 0, first: 0, last: PAGES - 1 };
  #mode = BY_PAGE;
  #command: number[] = [];
  #rows = ROWS;
  #startLine = 0;
  #offset = 0;
  #contrast = 0x7f;
  #isOn = false;
  #hasPump = false;
  #isAllLit = false;
  #isInverted = false;
  #remapsColumns = false;
  #remapsRows = false;
  #shown?: Record<string, unknown>;

  constructor(private readonly height: number) {}

  take(byte: number, isData: boolean): void {
    this.#shown = undefined;
    if (isData) return this.#store(byte);
    this.#command.push(byte);
    if (this.#command.length > (ARGUMENTS[this.#command[0]] ?? 0))
      this.#obey(this.#command.splice(0));
  }

  show(): Record<string, unknown> {
    // The usual modules have no other supply for the panel than the charge pump.
    const on = this.#isOn && this.#hasPump;
    return (this.#shown ??= {
      on,
      contrast: this.#contrast,
      pixels: toBraille(COLUMNS, this.height, (x, y) => on && this.#isLit(x, y)),
    });
  }

  /** Modules are mounted so that the picture is upright with both remaps on. */
  #isLit(x: number, y: number): boolean {
    if (y >= this.#rows) return false;
    const row =
      (this.#startLine + this.#offset + (this.#remapsRows ? y : this.#rows - 1 - y)) % ROWS;
    const bit = (this.#ram[(row >> 3) * COLUMNS + x] >> (row & 7)) & 1;
    return this.#isAllLit || !!bit !== this.#isInverted;
  }

  /** The column remap acts on what is written after it. */
  #store(byte: number): void {
    const [column, page] = [this.#column, this.#page];
    this.#ram[page.at * COLUMNS + (this.#remapsColumns ? column.at : COLUMNS - 1 - column.at)] =
      byte;
    const [inner, outer] = this.#mode === VERTICAL ? [page, column] : [column, page];
    if (count(inner) && (this.#mode === HORIZONTAL || this.#mode === VERTICAL)) count(outer);
  }

  #obey([command, first, last]: number[]): void {
    const [column, isSet] = [this.#column, !!(command & 1)];
    const range = (mask: number): Counter => ({
      at: first & mask,
      first: first & mask,
      last: last & mask,
    });
    if (command < 0x10) column.at = (column.at & 0x70) | command;
    else if (command < 0x20) column.at = (column.at & 0x0f) | ((command & 7) << 4);
    else if (command === 0x20) this.#mode = first & 3;
    else if (command === 0x21) this.#column = range(COLUMNS - 1);
    else if (command === 0x22) this.#page = range(PAGES - 1);
    else if (command >> 6 === 1) this.#startLine = command % ROWS;
    else if (command === 0x81) this.#contrast = first;
    else if (command === 0x8d) this.#hasPump = !!(first & 4);
    else if (command === 0xa0 || command === 0xa1) this.#remapsColumns = isSet;
    else if (command === 0xa4 || command === 0xa5) this.#isAllLit = isSet;
    else if (command === 0xa6 || command === 0xa7) this.#isInverted = isSet;
    else if (command === 0xa8) this.#rows = (first % ROWS) + 1;
    else if (command === 0xae || command === 0xaf) this.#isOn = isSet;
    else if (command >> 3 === 0xb0 >> 3) this.#page.at = command % PAGES;
    else if (command >> 4 === 0xc) this.#remapsRows = !!(command & 8);
    else if (command === 0xd3) this.#offset = first % ROWS;
  }
}

function create({ entry: { height = ROWS, dc }, level }: Surroundings): Chip {
  const chip = new Ssd1306(height);
  return {
    write(bytes) {
      for (let at = 0; at < bytes.length;) {
        const control = bytes[at++];
        const end = control & CONTINUATION ? Math.min(at + 1, bytes.length) : bytes.length;
        while (at < end) chip.take(bytes[at++], !!(control & IS_DATA));
      }
    },
    transfer: (byte) => chip.take(byte, !!level(dc!)),
    show: () => chip.show(),
  };
}

export const ssd1306: PartType = { address: 0x3c, create };
