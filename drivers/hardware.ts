// Everything a machine may ask of the hardware. A target supplies it through `connect`.
import type { Colour } from './colours.ts';

/** 16×2 characters. Text is printable ASCII (but not `\` or `~`) and the symbols in glyphs.ts. */
export interface Lcd {
  /** Replaces both rows. Short text is padded and long text is cut. */
  show(top: string, bottom: string): void;
  /** Overwrites part of a row, which is quicker. Text past the right edge is cut. */
  print(row: number, column: number, text: string): void;
  /** Levels run from 0 to 1, in eighths. */
  setContrast(level: number): void;
  setBacklight(level: number): void;
}

/** Eight bytes, top row first. A row's high bit is its left LED. */
export type Icon = string;

/** A picture of any size, a byte a cell, row by row. A cell's top two bits are not drawn. */
export interface Picture {
  readonly width: number;
  readonly cells: Uint8Array;
}

/** 8×8 LEDs. Drawing goes to a canvas, which `show` sends to the LEDs and then wipes. */
export interface Matrix {
  /** False if every colour but DARK looks the same. */
  readonly hasColour: boolean;
  /** One LED, from (0, 0) at the top left to (7, 7). Any other place is ignored. */
  set(x: number, y: number, colour: Colour): void;
  clear(x: number, y: number): void;
  /** Lights the icon's LEDs and leaves the others as they are. */
  paint(icon: Icon, colour: Colour): void;
  /** Draws the 8×8 part of `picture` that starts at (x, y), without the cells equal to `hidden`. */
  view(picture: Picture, x: number, y: number, hidden: number): void;
  show(): void;
  setBrightness(level: number): void;
}

/** A character a beat: its code is a MIDI note, and a space is a rest. machines/tune.ts makes one. */
export type Tune = string;

export interface Buzzer {
  /** Starts a tune in place of any other, and returns at once. */
  play(tune: Tune, beatMs: number): void;
  stop(): void;
  setMuted(muted: boolean): void;
}

export const SAVE_OK = 0;
export const SAVE_FAILED = 1;
export const SAVE_TOO_NEW = 2;
/** Found at boot. What could be recovered is in use, and saving works. */
export const SAVE_DAMAGED = 3;
export type SaveStatus =
  typeof SAVE_OK | typeof SAVE_FAILED | typeof SAVE_TOO_NEW | typeof SAVE_DAMAGED;

/** Strings of up to 255 bytes under short keys, kept across power cuts. */
export interface Store {
  /** The value, or '' if there is none. */
  get(key: string): string;
  /** Saves at once. If that fails, the value still holds until the power goes. */
  set(key: string, value: string): void;
  /** Makes room for later saves. It can block for two seconds, so never call it during play. */
  tidy(): void;
  status(): SaveStatus;
}

export interface Hardware {
  lcd: Lcd;
  matrix: Matrix;
  buzzer: Buzzer;
  store: Store;
  /** A whole number from 0 to `bound` − 1, from the one seeded generator. */
  random: (bound: number) => number;
  /** Milliseconds on the clock that runs the charts' timers. */
  now: () => number;
}

// Plain bindings, not context: on the Pico each is one lookup away from any action.
export let lcd: Lcd;
export let matrix: Matrix;
export let buzzer: Buzzer;
export let store: Store;
export let random: Hardware['random'];
export let now: Hardware['now'];

/** Points the machines at a device. A host with several calls this before it runs each one. */
export function connect(hardware: Hardware): void {
  ({ lcd, matrix, buzzer, store, random, now } = hardware);
}
