// Espruino's pin functions, as calls that drive the breadboard's wires.
import { Breadboard, type BreadboardOptions } from '../chips/breadboard.ts';
import { BusClock, CALL_CYCLES } from './bus-clock.ts';
import { Gpio } from './gpio.ts';
import { neopixelWrite } from './neopixel.ts';
import { analogWrite } from './pwm.ts';

/** Its methods are Espruino's natives, with pins by name. Each takes the time of a call. */
export class Circuit {
  readonly clock = new BusClock();
  readonly breadboard: Breadboard;
  readonly #gpio: Gpio;

  constructor(options: Omit<BreadboardOptions, 'clock'>) {
    this.breadboard = new Breadboard({ ...options, clock: this.clock });
    this.#gpio = new Gpio(this.breadboard, this.clock);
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
    return this.breadboard.joystick.analogRead(this.#call().wire(pin));
  }

  /** A reading that an interrupt takes. */
  sample(pin: string): number {
    return this.breadboard.joystick.analogRead(this.#gpio.wire(pin));
  }

  digitalRead(pin: string): number {
    return this.breadboard.joystick.digitalRead(this.#call().wire(pin));
  }

  getTime(): number {
    this.#call();
    return this.clock.seconds;
  }

  #call(): Gpio {
    this.clock.spend(CALL_CYCLES);
    return this.#gpio;
  }
}
