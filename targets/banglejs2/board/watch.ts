// A Bangle.js 2 as it looks from outside: Espruino's emulator, or our stand-in for it.
import type { StorageFile } from '../../pico/build/storage.ts';

/** The screen's width and height, in pixels. */
export const SCREEN = 176;

/** What the touch controller makes of a touch. */
export type Gesture = 'tap' | 'long' | 'up' | 'down' | 'left' | 'right';

/** One call of `Bangle.buzz`. */
export interface Buzz {
  /** On the watch's clock. */
  at: number;
  ms: number;
  /** From 0 to 1. */
  strength: number;
}

export interface WatchOptions {
  /** What Storage holds at first. */
  files?: readonly StorageFile[];
  /** Decides `Math.random` and `E.hwRand`. */
  seed?: number;
  /** What the program or the firmware prints. */
  onText?: (text: string) => void;
  /** The message and the stack of each error that nothing catches. Without it, they are thrown. */
  onError?: (report: string) => void;
}

/** Time stands still except in `advance`. Each call returns when the program has come to rest. */
export interface Watch {
  /** Since it was made. It runs on across power cycles. */
  readonly ms: number;
  /** What Storage holds now. */
  files(): StorageFile[];
  /** Boots unlocked, with no warning to a program that was running, as after a flat battery. */
  powerOn(): void;
  /** Closes what is running and starts an app's file, as the launcher does. */
  load(file: string): void;
  /** Runs every timer that falls due, those at the last millisecond included. */
  advance(ms: number): void;
  /** One report of the touch controller. It gives `drag`, and with a gesture `touch` or `swipe`. */
  touch(x: number, y: number, isDown: boolean, gesture?: Gesture): void;
  setButton(pressed: boolean): void;
  /** A locked watch ignores touches, and a press of its button only unlocks it. */
  setLocked(locked: boolean): void;
  /** Row by row, a byte each: 1 is red, 2 is green and 4 is blue. */
  pixels(): Uint8Array;
  /** Those since it was last called. */
  takeBuzzes(): Buzz[];
  /** Runs code among the program's globals, and gives its value by way of JSON. */
  evaluate(code: string): unknown;
}
