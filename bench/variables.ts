// How much of the Pico's JavaScript memory the console takes.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createStore } from '../drivers/save/store.ts';
import { FlashMemory, saveFlashOf } from '../targets/node/flash-memory.ts';
import type { StorageFile } from '../targets/pico/build/storage.ts';
import { cartridgeOf, type Setup } from '../targets/setup.ts';
import { playOnEspruino } from '../test/espruino/harness.ts';
import { qemuInterpreter } from '../test/espruino/interpreter.ts';
import { print } from './counted.ts';
import { loseGames } from './games.ts';
import { findPeak, RESOLUTION } from './peak.ts';

const SEED = 1;
const ROUNDS = 20;

/** The tables start full, so that any growth is a leak and not a new high score. */
function fullTables(setup: Setup): FlashMemory {
  const memory = new FlashMemory();
  const store = createStore(saveFlashOf(memory));
  for (const { key, places } of cartridgeOf(setup).games)
    store.set(key, 'AAA\xff\x7f'.repeat(places));
  return memory;
}

export async function benchVariables(
  firmware: string,
  setup: Setup,
  files: StorageFile[],
  scenarios: string[],
): Promise<void> {
  const interpreter = qemuInterpreter(firmware);
  const options = { files, setup, seed: SEED };

  console.log('\nLive variables at the menu, after garbage collection');
  const games = loseGames(ROUNDS, setup, SEED);
  const { variables } = await playOnEspruino(
    interpreter,
    { ...options, memory: fullTables(setup) },
    games,
  );
  for (const round of [0, 1, ROUNDS / 2, ROUNDS])
    print(`after ${round * setup.games.length} games`, variables[round]);

  console.log(`\nPeak variables: the fewest (to within ${RESOLUTION}) that give the right frames`);
  for (const path of scenarios) {
    const scenario = readFileSync(path, 'utf8');
    const roomy = await playOnEspruino(interpreter, options, scenario);
    print(basename(path), await findPeak(interpreter, options, scenario, roomy));
  }
}
