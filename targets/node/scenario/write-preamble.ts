import type { LevelPlan } from '../../../machines/game-host.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { levelTaker } from '../hosts.ts';
import { saveStep } from '../parts/cartridge.ts';
import { writeJson } from '../parts/words.ts';
import { entriesOf } from '../save/entries.ts';
import { seenWith } from '../save/owners.ts';
import type { ConfiguredSetup } from '../setup.ts';

const saveSteps = (memory: FlashMemory, { ownKeys }: ConfiguredSetup): string[] =>
  Object.entries(seenWith(entriesOf(memory), ownKeys))
    .filter(([key]) => /^\w+$/.test(key))
    .map(([key, value]) => saveStep(key, value));

const levelStep = (plan: LevelPlan): string =>
  `level ${writeJson(levelTaker().format.write(plan))}`;

/** The steps from which `readPreamble` makes this console again. */
export function writePreamble(setup: ConfiguredSetup, seed: number, memory: FlashMemory): string[] {
  return [`seed ${seed}`, ...saveSteps(memory, setup), ...setup.ownLevels.map(levelStep)];
}
