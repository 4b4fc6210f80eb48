// What both simulated targets look like from outside: a stick, a button, a clock and a frame.
import type { InputEvent } from '../../drivers/events.ts';
import type { Actors } from '../../tools/debugger/summary.ts';
import type { Rgb } from './rgb.ts';

export interface Frame {
  /** Time since the first power-on. It runs on across power cycles. */
  ms: number;
  /** Two rows of 16 characters. */
  lcd: [string, string];
  /** Eight rows of eight, top first: `.` is dark and `#` is lit, or one of `roygbpw` if RGB. */
  matrix: string[];
  /** Hertz; 0 is silence. */
  tone: number;
  contrast: number;
  backlight: number;
  /** On the RGB matrix, the brightest LED's share of the cap. */
  brightness: number;
  /** The Node target only. */
  actors?: Actors;
}

export const FAULT = new Error('the scenario asked for it');

/** Time stands still except in `advance`. Inputs set while the power is off are held at boot. */
export interface Device {
  /** Boots, after cutting the power if it was on. Only the flash survives. */
  powerOn(): void;
  /** As the player sees it: from 0 at the left or the top to 1, and 0.5 at rest. */
  setStick(x: number, y: number): void;
  setButton(pressed: boolean): void;
  /** Gives the machines an event at once. The Node target only. */
  send?(event: InputEvent): void;
  /** Acts as if the program had thrown FAULT, and nothing had caught it. */
  fault(): void;
  /** Runs every timer that falls due, those at the last millisecond included. */
  advance(ms: number): void;
  frame(): Frame;
  /** On the RGB matrix, each LED's light, row by row: the shades that a frame leaves out. */
  rgb?(): Rgb[] | undefined;
}
