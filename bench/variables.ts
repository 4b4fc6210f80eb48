// How much of the Pico's JavaScript memory the console takes.
import type { FlashMemory } from '../targets/node/flash-memory.ts';
import type { ChipOptions } from '../targets/pico/board/firmware/board.ts';
import { Profiler } from '../targets/pico/board/firmware/profiler.ts';
import { countVariables, findVariables } from '../targets/pico/board/firmware/variables.ts';
import type { StorageFile } from '../targets/pico/build/storage.ts';
import { cartridgeOf, type Setup } from '../targets/node/setup.ts';
import { loseGame } from './games.ts';
import { play, saveWith, TO_MENU, withDevice } from './player.ts';
import { print } from './print.ts';

const ROUNDS = 3;

/** The tables start full, so that any growth is a leak and not a new high score. */
function fullTables(setup: Setup): FlashMemory {
  const { games } = cartridgeOf(setup);
  return saveWith(
    Object.fromEntries(games.map(({ key, places }) => [key, 'AAA\xff\x7f'.repeat(places)])),
  );
}

export function benchVariables(chip: ChipOptions, setup: Setup, files: StorageFile[]): void {
  const options = { ...chip, wiring: setup, seed: 1 };
  const variablesAt = findVariables(options);
  const peaks = new Map<string, number>();

  console.log('\nLive variables at the menu');
  withDevice({ ...options, files, memory: fullTables(setup) }, (device) => {
    const { board } = device;
    const profiler = new Profiler(board, variablesAt);
    function notePeak(label: string): void {
      peaks.set(label, Math.max(peaks.get(label) ?? 0, profiler.peak.variables));
      profiler.peak.variables = 0;
    }
    function printLive(games: number): void {
      // Asleep, the interpreter holds no temporaries.
      board.run(1000, () => board.isAsleep);
      print(`after ${games} games`, countVariables(board.ram, variablesAt));
    }

    device.powerOn();
    play(device, ...TO_MENU);
    notePeak('from boot to the menu');
    printLive(0);
    for (let round = 1; round <= ROUNDS; round++) {
      cartridgeOf(setup).games.forEach(({ name }, index) => {
        loseGame(device, setup.games[index]);
        notePeak(name);
      });
      printLive(round * setup.games.length);
    }
  });

  console.log('\nPeak variables in those games');
  for (const [label, peak] of peaks) print(label, peak);
}
