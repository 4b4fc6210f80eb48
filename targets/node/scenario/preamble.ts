// Which console a scenario starts on.
import { createStore } from '../../../drivers/save/store.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { FlashMemory, saveFlashOf } from '../flash-memory.ts';
import { addLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import { readLevel } from '../levels/read-level.ts';
import type { Start } from '../parts/part.ts';
import { ScenarioError, startOf, type Step } from './parse.ts';

export interface ConsoleStart {
  setup: ConfiguredSetup;
  seed?: number;
  memory: FlashMemory;
}

function withLevel(setup: ConfiguredSetup, json: string, line?: number): ConfiguredSetup {
  try {
    return addLevels(setup, [readLevel(Buffer.from(json), 'level', setup.gameSettings).plan]);
  } catch (error) {
    throw error instanceof UserError ? new ScenarioError(error.message, line) : error;
  }
}

function flashWith(entries: Start['entries'] = []): FlashMemory {
  const memory = new FlashMemory();
  const store = createStore(saveFlashOf(memory));
  for (const [key, value] of entries) store.set(key, value);
  return memory;
}

export const consoleFor = (start: Start, setup: ConfiguredSetup): ConsoleStart => ({
  setup: (start.levels ?? []).reduce((all, { json, line }) => withLevel(all, json, line), setup),
  seed: start.seed,
  // A scenario never writes its own entries over a user's save.
  memory: start.memory ?? flashWith(start.entries),
});

/** The console that the `seed`, `save` and `level` steps describe, on flash of its own. */
export const readPreamble = (steps: Step[], setup: ConfiguredSetup): ConsoleStart =>
  consoleFor(startOf(steps), setup);
