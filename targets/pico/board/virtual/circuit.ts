// The breadboard from one boot to the next: the Pico's pins and the chips that are wired to them.
import { createRandom } from '../../../../drivers/chance.ts';
import type { Setup } from '../../../setup.ts';
import type { Frame } from '../../../node/device.ts';
import type { Rgb } from '../../../node/rgb.ts';
import { BusClock, CALL_CYCLES } from './bus-clock.ts';
import { toEighths, type MatrixChip, type Socket } from '../chips/chip.ts';
import { Gpio } from './gpio.ts';
import { Hd44780 } from '../chips/hd44780.ts';
import { Joystick, type Thumbs } from '../chips/joystick.ts';
import { Max7219 } from '../chips/max7219.ts';
import { viewMatrix } from '../chips/mounting.ts';
import { neopixelWrite } from './neopixel.ts';
import { analogWrite, dutyOf, toneOf } from './pwm.ts';
import { Ws2812 } from '../chips/ws2812.ts';

export type Wiring = Pick<Setup, 'pins' | 'matrix' | 'orientation' | 'axes'>;

interface CircuitOptions {
  wiring: Wiring;
  thumbs: Thumbs;
  /** Chooses the garbage that the chips start with. */
  seed: number;
  midByte?: boolean;
}

/** The panel fades out as V0 rises to this share of 3.3 V. */
const FADED_OUT = 0.5;

/** Its methods are Espruino's natives, with pins by name. Each takes the time of a call. */
export class Circuit {
  readonly clock = new BusClock();
  readonly #gpio = new Gpio(this.clock);
  readonly #wiring: Wiring;
  readonly #joystick: Joystick;
  readonly #lcd: Hd44780;
  readonly #matrix: MatrixChip;

  constructor({ wiring, thumbs, seed, midByte = false }: CircuitOptions) {
    const noise = createRandom(seed);
    const socket: Socket = { gpio: this.#gpio, clock: this.clock, noise, midByte };
    this.#wiring = wiring;
    this.#joystick = new Joystick(wiring.pins, wiring.axes, thumbs);
    this.#lcd = new Hd44780(socket, wiring.pins);
    this.#matrix =
      wiring.matrix === 'ws2812'
        ? new Ws2812(socket, wiring.pins, wiring.orientation.zigzag)
        : new Max7219(socket, wiring.pins);
  }

  setConsole(force: boolean): void {
    this.#call().consoleOnUsb = force;
  }

  pinMode(pin: string, mode: string): void {
    this.#call().wire(pin).mode = mode;
  }

  digitalWrite(pin: string, value: number): void {
    this.#call().digitalWrite(pin, value);
  }

  shiftOut(pins: string[], { repeat }: { repeat: number }, data: number | ArrayLike<number>): void {
    this.#call().shiftOut(pins, repeat, typeof data === 'number' ? [data] : data);
  }

  analogWrite(pin: string, duty: number, { freq }: { freq: number }): void {
    analogWrite(this.#call(), pin, duty, freq);
  }

  neopixelWrite(pin: string, bytes: ArrayLike<number>): void {
    neopixelWrite(this.#call(), pin, Uint8Array.from(bytes));
  }

  analogRead(pin: string): number {
    return this.#joystick.analogRead(this.#call().wire(pin));
  }

  digitalRead(pin: string): number {
    return this.#joystick.digitalRead(this.#call().wire(pin));
  }

  getTime(): number {
    this.#call();
    return this.clock.seconds;
  }

  frame(ms: number): Frame {
    const { pins, orientation } = this.#wiring;
    const v0 = dutyOf(this.#gpio.wire(pins.lcdContrast));
    const leds = viewMatrix(orientation, (column, row) => this.#matrix.led(column, row));
    return {
      ms,
      lcd: this.#lcd.rows(),
      matrix: leds.map((row) => row.join('')),
      tone: toneOf(this.#gpio.wire(pins.buzzer)),
      contrast: toEighths(Math.max(0, 1 - v0 / FADED_OUT)),
      backlight: toEighths(dutyOf(this.#gpio.wire(pins.lcdBacklight))),
      brightness: this.#matrix.brightness,
    };
  }

  rgb(): Rgb[] | undefined {
    const read = this.#matrix.rgb?.bind(this.#matrix);
    return read && viewMatrix(this.#wiring.orientation, read).flat();
  }

  #call(): Gpio {
    this.clock.spend(CALL_CYCLES);
    return this.#gpio;
  }
}
