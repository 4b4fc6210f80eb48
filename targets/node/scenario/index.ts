// Scenarios: a player's moves as text, played on any Device. docs/scenarios.md describes them.
import type { Device, Frame } from '../device.ts';
import { parseScenario } from './parse.ts';
import { perform } from './perform.ts';

export { parseLine, parseScenario } from './parse.ts';
export { perform } from './perform.ts';
export { isPreamble, type PreambleStep, type Step } from './step.ts';

/** Powers the device on, plays the whole text, and returns the frame at each `show`. */
export function playScenario(device: Device, text: string): Frame[] {
  const steps = parseScenario(text);
  device.powerOn();
  return steps.flatMap((step) => perform(device, step) ?? []);
}
