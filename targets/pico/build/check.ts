// The part of the console's build that finds what it has to refuse.
import { bundle } from '../../../tools/compiler/bundle.ts';
import type { BuildLog } from '../../../tools/compiler/cache/index.ts';
import { espruino } from '../../../tools/compiler/espruino/index.ts';
import type { Setup } from '../../node/setup.ts';
import { consoleOptions } from './console.ts';

export async function checkGames(setup: Setup, log: BuildLog): Promise<void> {
  const own = setup.games.filter((id) => Object.hasOwn(setup.programs ?? {}, id));
  const last = espruino({ checkOnly: true, module: true, wideCharacters: false, jit: setup.jit });
  const options = consoleOptions(own.length ? { ...setup, games: own } : setup, [last]);
  // The setup's module imports the games, and none of the console around them.
  const input = own.length ? 'statecade:setup' : options.input;
  await bundle({ ...options, input, onwarn() {} }, false, log.inputs);
}
