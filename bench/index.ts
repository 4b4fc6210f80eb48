// `npm run bench [-- SCENARIO…]`: what the build costs on a Pico.
// docs/pico-testing.md gives the method and the latest figures.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPico } from '../targets/pico/build/index.ts';
import { defaultSetup } from '../targets/setup.ts';
import { playOnEspruino } from '../test/espruino/harness.ts';
import { qemuInterpreter } from '../test/espruino/interpreter.ts';
import { loseGames } from './games.ts';
import { findPeak, RESOLUTION } from './peak.ts';

const SCENARIOS = 'test/scenarios';
const SEED = 1;
const ROUNDS = 20;

const print = (label: string, figure: number): void =>
  console.log(`  ${label.padEnd(40)}${String(figure).padStart(7)}`);

const setup = defaultSetup();
const { files } = await buildPico(setup);
const options = { files, setup, seed: SEED };

async function measureVariables(firmware: string, paths: string[]): Promise<void> {
  const interpreter = qemuInterpreter(firmware);

  console.log('\nLive variables at the menu, after garbage collection');
  const { variables } = await playOnEspruino(interpreter, options, loseGames(ROUNDS, setup, SEED));
  variables.forEach((count, round) => print(`games played: ${round * setup.games.length}`, count));

  console.log(`\nPeak variables: the fewest (to within ${RESOLUTION}) that give the right frames`);
  for (const path of paths) {
    const scenario = readFileSync(path, 'utf8');
    const roomy = await playOnEspruino(interpreter, options, scenario);
    print(path, await findPeak(interpreter, options, scenario, roomy));
  }
}

console.log('Storage bytes, without a 32-byte header for each file');
for (const { name, bytes } of files) print(name, bytes.length);

const firmware = process.env.ESPRUINO_FIRMWARE;
const chosen = process.argv.slice(2);
const all = (): string[] => readdirSync(SCENARIOS).map((name) => join(SCENARIOS, name));
if (firmware) await measureVariables(firmware, chosen.length ? chosen : all());
else console.log('\nSkipped the variables: ESPRUINO_FIRMWARE is not set.');
