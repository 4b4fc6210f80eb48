import type { BoardName } from '../../boards/board.ts';
import { boardNamed } from '../../boards/index.ts';
import { actor } from './actor.ts';
import { cartridge } from './cartridge.ts';
import { circuitOn } from './circuit.ts';
import { clock } from './clock.ts';
import { faults } from './faults.ts';
import { joystick } from './joystick.ts';
import { lcd } from './lcd.ts';
import type { Part } from './part.ts';
import { pinsOf } from './pins.ts';
import { power } from './power.ts';

export const CONSOLE_PARTS: Part[] = [joystick, lcd, faults, power, cartridge];

export function machinePartsOn(name?: BoardName): Part[] {
  const board = boardNamed(name);
  return [actor, pinsOf(board), circuitOn(board), faults, clock, power];
}

/** The Pico's. They do for any step that names no pin and no port. */
export const MACHINE_PARTS = machinePartsOn();

export function usageOf(parts: Part[]): string {
  const preamble = parts.flatMap(({ usage }) => usage.preamble ?? []).join(', ');
  const lines = parts.flatMap(({ usage }) => usage.steps ?? []);
  return [...lines, `and before any of those: ${preamble}`].map((line) => `  ${line}`).join(',\n');
}
