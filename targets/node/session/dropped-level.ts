// Takes the player from a fresh boot into the level that was added last.
import { choose, chosen } from '../../../machines/save/options.ts';
import { chooseGame } from '../../../machines/save/settings.ts';
import { snapshotOf } from '../../../tools/debugger/actor-tree.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { levelTaker } from '../hosts.ts';
import { withConsole } from '../node-device.ts';
import type { Setup } from '../setup.ts';
import { tap } from './hand.ts';
import type { ConsoleRun } from './console-harness.ts';

const MOST_PRESSES = 1000;

/** Saves the choices that the player would have made in the menu and in Settings. */
export function chooseLastLevel(setup: Setup, memory: FlashMemory): void {
  const { host, format } = levelTaker();
  withConsole(setup, memory, () => {
    chooseGame(host.game);
    const option = format.option();
    if (chosen(option) !== option.initial) choose(option, option.initial);
  });
}

/** Real presses, so that they are in the input log: past the name, the greeting and the menu. */
export function startGame(run: ConsoleRun): void {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (run.failure !== undefined || snapshotOf(run.device.actor).matches('playing')) return;
    tap(run, 'press');
  }
}
