// Starts each game on the emulated firmware, to see that it fits the Pico's RAM.
import { parseScenario, perform } from '../../../node/scenario/index.ts';
import { cartridgeOf, type Setup } from '../../../node/setup.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import type { StorageFile } from '../../build/storage.ts';
import type { ChipOptions } from './board.ts';
import { FirmwareDevice } from './device.ts';
import { Profiler } from './profiler.ts';
import { describeVariables, findVariables } from './variables.ts';

const TO_MENU = 'press\npress';
/** Past any countdown, with a move of each kind for a game that waits for one. */
const PLAY = 'press\nwait 2000\nup\nwait 300\npress\nwait 300';

/** The most variables that are live while each game is started and played for a moment. */
export function checkRam(
  chip: ChipOptions,
  setup: Setup,
  files: readonly StorageFile[],
): { game: string; variables: number }[] {
  const options = { ...chip, wiring: setup, seed: 1 };
  const device = new FirmwareDevice({ ...options, files });
  try {
    const profiler = new Profiler(device.board, findVariables(options));
    return cartridgeOf(setup).games.map(({ name }, index) => {
      // The console opens on the game that was last played.
      const scenario = ['power-cycle', TO_MENU, index ? 'right' : '', PLAY].join('\n');
      profiler.peak.variables = 0;
      try {
        for (const step of parseScenario(scenario)) perform(device, step);
        device.checkMemory();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        // Out of memory, the firmware may crash before it can say so.
        const used = `By then it had used ${describeVariables(profiler.peak.variables)}.`;
        throw new UserError(`${name} does not run on the Pico. ${error.message} ${used}`);
      }
      return { game: name, variables: profiler.peak.variables };
    });
  } finally {
    device.close();
  }
}
