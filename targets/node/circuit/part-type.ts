// What a machine's file exports as `parts`, and how a kind of part is modelled.

/** Something that the world does to a part, in its natural unit. A switch goes from 0 to 1 in one step. */
export interface Control {
  min: number;
  max: number;
  initial: number;
  step?: number;
  unit?: string;
}

/** How a part is wired to the board. Pins are given by name. */
export interface Wiring {
  /** A hardware bus or a serial port, such as I2C1, SPI2 or Serial2. */
  bus?: string;
  /** In place of `bus`, the pins of a software I2C. */
  scl?: string;
  sda?: string;
  address?: number;
  /** In place of `bus`, the pins of a software SPI. */
  sck?: string;
  mosi?: string;
  miso?: string;
  /** SPI's chip select, and a display's data/command line. */
  cs?: string;
  dc?: string;
  /** For a part on one pin, or on a OneWire bus. */
  pin?: string;
  /** What the other leg of a button or an LED goes to. */
  to?: 'GND' | '3.3V';
  /** The module that the part stands in for. */
  module?: string;
}

export interface PartEntry extends Wiring {
  part: 'BME280' | 'DS18B20' | 'SSD1306' | 'button' | 'LED' | 'potentiometer' | PartType;
  /** Where its controls start. */
  controls?: Record<string, number>;
  /** A button has a resistor of its own, which pulls its pin the other way. */
  resistor?: boolean;
  /** A display's rows of pixels, and an LED's colour. */
  height?: number;
  color?: string;
}

export type Parts = Record<string, PartEntry>;

export interface Surroundings {
  /** Its name in `parts`, and its entry there. */
  name: string;
  entry: PartEntry;
  /** They change as the scenario sets them. */
  controls: Readonly<Record<string, number>>;
  /** What it keeps without power. */
  kept: Record<string, unknown>;
  /** In milliseconds. */
  now: () => number;
  /** What the board drives a pin to, from 0 to 1. Undefined for an input. */
  level: (pin: string) => number | undefined;
}

/** Yields the bit that it puts on the wire in each time slot, and is told the bit that the wire had. */
export type Slots<T = void> = Generator<number, T, number>;

export interface OneWireChip {
  /** Its family code and serial number: seven bytes, without the CRC. */
  rom: number[];
  isAlarmed?(): boolean;
  /** What it does once it has been addressed. */
  serve(): Slots;
}

/** A part while it has power. It needs only the members for its bus. */
export interface Chip {
  /** I2C: the bytes of one write, and those that one read would give. */
  write?(bytes: number[]): void;
  read?(): Iterable<number>;
  /** SPI: chip select has fallen; one byte each way. */
  select?(): void;
  transfer?(byte: number): number | void;
  /** What the next `transfer` will return. Only a software SPI on the firmware asks. */
  nextByte?(): number | void;
  /** Serial: what it answers to some text from the board. */
  reply?(text: string): string | void;
  oneWire?: OneWireChip;
  /** The level at which it holds its pin, if it does. */
  drive?(): number | undefined;
  /** What `require` gives for the module that it stands in for. */
  exports?: object;
  /** What can be seen of it, as JSON data. */
  show?(): Record<string, unknown>;
}

export interface PartType {
  /** Its I2C address, unless its entry gives another. */
  address?: number;
  controls?: Record<string, Control>;
  /** Called whenever it gets power. */
  create(surroundings: Surroundings): Chip;
}
