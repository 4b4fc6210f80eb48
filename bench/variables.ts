// How much of the Pico's JavaScript memory the console takes.
import type { FlashMemory } from '../targets/node/flash-memory.ts';
import type { ChipOptions, FirmwareBoard } from '../targets/pico/board/firmware/board.ts';
import { Profiler } from '../targets/pico/board/firmware/profiler.ts';
import { countVariables, findVariables } from '../targets/pico/board/firmware/variables.ts';
import type { StorageFile } from '../targets/pico/build/storage.ts';
import { cartridgeOf, type Setup } from '../targets/node/setup.ts';
import { leaveGame, loseGame } from './games.ts';
import { play, saveWith, TO_MENU, withDevice } from './player.ts';
import { print } from './print.ts';

const ROUNDS = 2;
const VISITS = 100;
/** Past the snakes' countdown. */
const UNDER_WAY_MS = 2000;

/** The tables start full, so that any growth is a leak and not a new high score. */
function fullTables(setup: Setup): FlashMemory {
  const { games } = cartridgeOf(setup);
  return saveWith(
    Object.fromEntries(games.map(({ key, places }) => [key, 'AAA\xff\x7f'.repeat(places)])),
  );
}

/** Asleep, the interpreter holds no temporaries. */
function liveOn(board: FirmwareBoard, variablesAt: number): number {
  board.run(1000, () => board.isAsleep);
  return countVariables(board.ram, variablesAt);
}

/** Opens and leaves each game in turn, which loads and drops its module. */
export function benchVisits(chip: ChipOptions, setup: Setup, files: StorageFile[]): void {
  const options = { ...chip, wiring: setup, seed: 1 };
  const variablesAt = findVariables(options);
  const { games } = cartridgeOf(setup);
  const inGames: number[] = [];

  console.log('\nLive variables in each game, and at the menu after leaving it');
  withDevice({ ...options, files, memory: fullTables(setup) }, (device) => {
    device.powerOn();
    play(device, ...TO_MENU);
    for (let visits = 1; visits <= VISITS; visits++) {
      const game = games[(visits - 1) % games.length];
      play(device, 'press');
      if (visits <= games.length) {
        play(device, `wait ${UNDER_WAY_MS}`);
        inGames.push(liveOn(device.board, variablesAt));
        print(`in ${game.name}`, inGames.at(-1)!);
      }
      if (visits === games.length) print('in the largest of those', Math.max(...inGames));
      leaveGame(device, game);
      if (visits === games.length || visits % (VISITS / 4) === 0)
        print(`after ${visits} games`, liveOn(device.board, variablesAt));
    }
  });
}

export function benchVariables(chip: ChipOptions, setup: Setup, files: StorageFile[]): void {
  const options = { ...chip, wiring: setup, seed: 1 };
  const variablesAt = findVariables(options);
  const peaks = new Map<string, number>();

  console.log('\nLive variables at the menu, after games that are played to the end');
  withDevice({ ...options, files, memory: fullTables(setup) }, (device) => {
    const { board } = device;
    const profiler = new Profiler(device);
    function notePeak(label: string): void {
      peaks.set(label, Math.max(peaks.get(label) ?? 0, profiler.peak.variables));
      profiler.peak.variables = 0;
    }
    const printLive = (games: number): void =>
      print(`after ${games} games`, liveOn(board, variablesAt));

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
