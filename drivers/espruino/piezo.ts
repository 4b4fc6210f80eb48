import { pin } from './pins.ts';
import type { Pins } from './wiring.ts';

/** A square wave from a hardware timer, which sounds on while the program does other work. */
export function createPiezo(pins: Pins): (hertz: number) => void {
  const piezo = pin(pins.buzzer);
  return (hertz) => (hertz ? analogWrite(piezo, 0.5, { freq: hertz }) : digitalWrite(piezo, 0));
}
