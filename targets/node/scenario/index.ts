// Scenarios: steps as text, played on any Device. docs/scenarios.md describes them.
import type { Device } from '../device.ts';
import type { Part } from '../parts/part.ts';
import { parseScenario } from './parse.ts';
import { perform } from './perform.ts';

export { isPreamble, parseLine, parseScenario } from './parse.ts';
export { perform } from './perform.ts';

/** Powers the device on, plays the whole text, and returns the frame at each `show`. */
export function playScenario<F extends object>(
  device: Device<F>,
  text: string,
  parts?: Part[],
): F[] {
  const steps = parseScenario(text, parts);
  device.powerOn();
  return steps.flatMap((step) => perform(device, step) ?? []);
}
