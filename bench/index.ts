// `npm run bench [-- PART…]`: what the build costs on a Pico. docs/performance.md gives the method.
import { buildPico } from '../targets/pico/build/index.ts';
import { defaultSetup } from '../targets/setup.ts';
import { benchConsole } from './console-speed.ts';
import { print } from './counted.ts';
import { benchTransitions } from './transition.ts';
import { benchVariables } from './variables.ts';

/** It has the largest world, and so the highest peak. */
const HUNGRIEST = 'test/scenarios/jormungandr.txt';

const setup = defaultSetup();
const { files, storageBytes } = await buildPico(setup);
const wanted = process.argv.slice(2);
const scenarios = wanted.filter((name) => name.endsWith('.txt'));

const PARTS: Record<string, (firmware: string) => Promise<void>> = {
  transitions: benchTransitions,
  console: (firmware) => benchConsole(firmware, setup),
  'no-jit': (firmware) => benchConsole(firmware, { ...setup, jit: false }),
  variables: (firmware) =>
    benchVariables(firmware, setup, files, scenarios.length ? scenarios : [HUNGRIEST]),
};

print('Storage bytes', storageBytes);
const firmware = process.env.ESPRUINO_FIRMWARE;
if (!firmware) console.log('Skipped the instructions and variables: ESPRUINO_FIRMWARE is not set.');
for (const [name, run] of Object.entries(PARTS)) {
  if (firmware && (!wanted.length || wanted.includes(name))) await run(firmware);
}
