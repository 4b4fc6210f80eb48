// The steps that say which console a scenario starts on: `seed`, `save` and `level`.
import type { Plan } from '../../../machines/games/jormungandr/plan.ts';
import { openLog } from '../../../drivers/save/log.ts';
import { createStore, GENERATION } from '../../../drivers/save/store.ts';
import { UserError } from '../../user-error.ts';
import { FlashMemory, saveFlashOf } from '../flash-memory.ts';
import { printable } from '../json/printable.ts';
import { addLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import { readLevel } from '../levels/read-level.ts';
import { DIRECTIONS, type LevelFile } from '../levels/schema.ts';
import { ScenarioError, type PreambleStep } from './step.ts';

export interface Start {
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

function saveSteps(bytes: Buffer): string[] {
  const flash = saveFlashOf(new FlashMemory(bytes));
  const store = createStore(flash);
  // A store cannot list its keys, but its two logs can.
  const keys = [flash.sector, flash.spare].flatMap((area) =>
    Object.keys(openLog(area, flash.checksum).entries),
  );
  return [...new Set(keys)]
    .filter((key) => key !== GENERATION && /^\w+$/.test(key) && store.get(key))
    .map((key) => `save ${key} ${printable(JSON.stringify(store.get(key)))}`);
}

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
