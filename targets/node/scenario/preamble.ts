// The steps that say which console a scenario starts on: `seed`, `save` and `level`.
import { createStore } from '../../../drivers/save/store.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { FlashMemory, saveFlashOf } from '../flash-memory.ts';
import { addLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import { readLevel } from '../levels/read-level.ts';
import { ScenarioError, type PreambleStep } from './step.ts';

interface Start {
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

/** The console that the steps describe, on flash of its own. */
export function readPreamble(steps: PreambleStep[], setup: ConfiguredSetup): Start {
  const start: Start = { setup, memory: new FlashMemory() };
  const store = createStore(saveFlashOf(start.memory));
  for (const step of steps) {
    if (step.type === 'seed') start.seed = step.seed;
    else if (step.type === 'save') store.set(step.key, step.value);
    else start.setup = withLevel(start.setup, step.json, step.line);
  }
  return start;
}
