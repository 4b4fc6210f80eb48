import { DARK, type Colour } from '../../../drivers/colours.ts';
import type { Icon, Matrix, Picture } from '../../../drivers/hardware.ts';
import type { Rgb } from '../rgb.ts';

const SIDE = 8;
const COLOUR_BITS = 0b0011_1111;

/** The single-colour matrix. */
export class MockMatrix implements Matrix {
  readonly hasColour: boolean = false;
  #level = 0;
  /** The colour that each LED was last sent, row by row. */
  readonly leds = new Uint8Array(SIDE * SIDE);
  readonly #canvas = new Uint8Array(SIDE * SIDE);

  set(x: number, y: number, colour: Colour): void {
    // Espruino drops a fraction too.
    [x, y] = [x | 0, y | 0];
    if (x >= 0 && x < SIDE && y >= 0 && y < SIDE) this.#canvas[y * SIDE + x] = colour & COLOUR_BITS;
  }

  clear(x: number, y: number): void {
    this.set(x, y, DARK);
  }

  paint(icon: Icon, colour: Colour): void {
    for (let row = 0; row < SIDE; row++) {
      for (let column = 0; column < SIDE; column++) {
        if (icon.charCodeAt(row) & (0x80 >> column)) this.#canvas[row * SIDE + column] = colour;
      }
    }
  }

  view({ width, cells }: Picture, x: number, y: number, hidden: number): void {
    const bottom = Math.min(y + SIDE, cells.length / width);
    const right = Math.min(x + SIDE, width);
    for (let row = Math.max(y, 0); row < bottom; row++) {
      for (let column = Math.max(x, 0); column < right; column++) {
        const cell = cells[row * width + column];
        if (cell !== hidden) this.#canvas[(row - y) * SIDE + column - x] = cell & COLOUR_BITS;
      }
    }
  }

  show(): void {
    this.leds.set(this.#canvas);
    this.#canvas.fill(DARK);
  }

  setBrightness(level: number): void {
    this.#level = level;
  }

  get brightness(): number {
    return this.#level;
  }

  rgb(): Rgb[] | undefined {
    return undefined;
  }

  /** The rows as a frame has them. */
  read(): string[] {
    const rows = new Array<string>(SIDE).fill('');
    this.leds.forEach((colour, at) => (rows[Math.floor(at / SIDE)] += this.letter(colour)));
    return rows;
  }

  protected letter(colour: Colour): string {
    return colour & 1 ? '#' : '.';
  }
}
