// The part of the watch's firmware that the app uses: https://www.espruino.com/Reference#Bangle
import type * as Clock from './clock.ts';

export interface Finger {
  x: number;
  y: number;
  /** 0 once it has been lifted. */
  b: number;
}

interface Events {
  drag: [finger: Finger];
  /** Each is −1, 0 or 1. */
  swipe: [right: number, down: number];
  touch: [side: number, touch: { type: number }];
  lock: [isLocked: boolean];
}

interface Firmware extends Espruino.Emitter<Events> {
  buzz(ms: number): unknown;
  isLocked(): boolean;
  setLocked(isLocked: boolean): void;
  getOptions(): { lockTimeout: number };
  /** Of both the lock and the backlight. */
  setLCDTimeout(seconds: number): void;
}

declare const Bangle: Firmware;
declare const g: Graphics;
/** From the file that starts the app. It is built apart, so its members' names must be quoted. */
declare const statecadeClock: typeof Clock;

export const bangle = Bangle;
export const screen = g;
export const now = statecadeClock['now'];
export const setPaused = statecadeClock['setPaused'];
export const guarded = statecadeClock['guarded'];
export const onFault = statecadeClock['onFault'];
export const stopAll = statecadeClock['stopAll'];
