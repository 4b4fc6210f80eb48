// The breadboard from one power-on to the next: a wire for each of the Pico's pins, and the chips.
import { createRandom } from '../../../../drivers/random.ts';
import type { Frame } from '../../../node/device.ts';
import type { Rgb } from '../../../node/rgb.ts';
import type { Setup } from '../../../node/setup.ts';
import { BoardFault } from '../fault.ts';
import { PICO } from '../../../boards/pico.ts';
import { toEighths, type MatrixChip, type Socket } from './chip.ts';
import { Hd44780 } from './hd44780.ts';
import { Joystick, type Thumbs } from './joystick.ts';
import { Max7219 } from './max7219.ts';
import { viewMatrix } from './mounting.ts';
import { Wire, type WireClock } from './wire.ts';
import { Ws2812 } from './ws2812.ts';

export type Wiring = Pick<Setup, 'pins' | 'matrix' | 'orientation' | 'axes'>;

export interface BreadboardOptions {
  wiring: Wiring;
  thumbs: Thumbs;
  clock: WireClock;
  /** Chooses the garbage that the chips start with. */
  seed: number;
  midByte?: boolean;
}

/** The panel fades out as V0 rises to this share of 3.3 V. */
const FADED_OUT = 0.5;

export class Breadboard {
  readonly wires = new Map<string, Wire>();
  readonly wiring: Wiring;
  readonly thumbs: Thumbs;
  readonly joystick: Joystick;
  readonly #lcd: Hd44780;
  readonly #matrix: MatrixChip;

  constructor({ wiring, thumbs, clock, seed, midByte = false }: BreadboardOptions) {
    for (const name in PICO.pads) this.wires.set(name, new Wire(name, PICO.pads[name], clock));
    const noise = createRandom(seed);
    const socket: Socket = { wire: (name) => this.wire(name), clock, noise, midByte };
    this.wiring = wiring;
    this.thumbs = thumbs;
    this.joystick = new Joystick(wiring.pins, wiring.axes, thumbs);
    this.#lcd = new Hd44780(socket, wiring.pins);
    this.#matrix =
      wiring.matrix === 'ws2812'
        ? new Ws2812(socket, wiring.pins, wiring.orientation.zigzag)
        : new Max7219(socket, wiring.pins);
  }

  wire(name: string): Wire {
    const wire = this.wires.get(name);
    if (wire) return wire;
    const names = Object.keys(PICO.pads).join(', ');
    throw new BoardFault('Pico', `there is no pin ${name}. Use one of ${names}.`);
  }

  frame(ms: number): Frame {
    const { pins, orientation } = this.wiring;
    const leds = viewMatrix(orientation, (column, row) => this.#matrix.led(column, row));
    return {
      ms,
      lcd: this.#lcd.rows(),
      matrix: leds.map((row) => row.join('')),
      tone: this.wire(pins.buzzer).tone,
      contrast: toEighths(Math.max(0, 1 - this.wire(pins.lcdContrast).duty / FADED_OUT)),
      backlight: toEighths(this.wire(pins.lcdBacklight).duty),
      brightness: this.#matrix.brightness,
    };
  }

  rgb(): Rgb[] | undefined {
    const read = this.#matrix.rgb?.bind(this.#matrix);
    return read && viewMatrix(this.wiring.orientation, read).flat();
  }
}
