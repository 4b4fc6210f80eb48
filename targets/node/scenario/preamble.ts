// The steps that say which console a scenario starts on: `seed`, `save` and `level`.
import type { Plan } from '../../../machines/games/jormungandr/host/plan.ts';
import { createStore } from '../../../drivers/save/store.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { FlashMemory, saveFlashOf } from '../flash-memory.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { addLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import { readLevel } from '../levels/read-level.ts';
import { DIRECTIONS, type LevelFile } from '../../../machines/games/jormungandr/host/schema.ts';
import { entriesOf } from '../save/entries.ts';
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

const saveSteps = (flash: Buffer): string[] =>
  Object.entries(entriesOf(new FlashMemory(flash)))
    .filter(([key]) => /^\w+$/.test(key))
    .map(([key, value]) => `save ${key} ${printable(JSON.stringify(value))}`);

function levelStep({ name, score, direction, food, snake, enemies, blocks }: Plan): string {
  const gameState: LevelFile['gameState'] = {
    sessionScore: score,
    direction: DIRECTIONS[direction],
    foodX: food!.x,
    foodY: food!.y,
    snake,
    enemy: enemies,
    block: blocks,
  };
  return `level ${printable(JSON.stringify({ name, gameState }))}`;
}

export function writePreamble(start: {
  setup: ConfiguredSetup;
  seed: number;
  flash: Buffer;
}): string[] {
  return [`seed ${start.seed}`, ...saveSteps(start.flash), ...start.setup.ownLevels.map(levelStep)];
}
