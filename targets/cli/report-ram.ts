import { checkRam } from '../pico/board/firmware/ram-check.ts';
import { describeVariables } from '../pico/board/firmware/variables.ts';
import type { ChipOptions } from '../pico/board/firmware/board.ts';
import type { StorageFile } from '../pico/build/storage.ts';
import type { Setup } from '../node/setup.ts';

/** Throws if a game does not fit. */
export function describeRam(chip: ChipOptions, setup: Setup, files: StorageFile[]): string {
  const games = checkRam(chip, setup, files);
  const width = Math.max(...games.map(({ game }) => game.length));
  return [
    `RAM as each game starts, on Espruino ${chip.image.version} (emulated):`,
    ...games.map(
      ({ game, variables }) => `  ${game.padEnd(width)}  ${describeVariables(variables)}`,
    ),
  ].join('\n');
}
