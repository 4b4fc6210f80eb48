import { actor } from './actor.ts';
import { cartridge } from './cartridge.ts';
import { circuit } from './circuit.ts';
import { clock } from './clock.ts';
import { faults } from './faults.ts';
import { joystick } from './joystick.ts';
import { lcd } from './lcd.ts';
import type { Part } from './part.ts';
import { pins } from './pins.ts';
import { power } from './power.ts';

export const CONSOLE_PARTS: Part[] = [joystick, lcd, faults, power, cartridge];
export const MACHINE_PARTS: Part[] = [actor, pins, circuit, faults, clock, power];

export function usageOf(parts: Part[]): string {
  const preamble = parts.flatMap(({ usage }) => usage.preamble ?? []).join(', ');
  const lines = parts.flatMap(({ usage }) => usage.steps ?? []);
  return [...lines, `and before any of those: ${preamble}`].map((line) => `  ${line}`).join(',\n');
}
