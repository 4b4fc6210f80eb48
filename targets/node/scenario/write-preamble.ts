import type { LevelPlan } from '../../../machines/game-host.ts';
import { printable } from '../../../tools/errors/printable.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { levelTaker } from '../hosts.ts';
import { entriesOf } from '../save/entries.ts';
import { seenWith } from '../save/owners.ts';
import type { ConfiguredSetup } from '../setup.ts';

export const saveStep = (key: string, value: string): string =>
  `save ${key} ${printable(JSON.stringify(value))}`;

const saveSteps = (memory: FlashMemory, { ownKeys }: ConfiguredSetup): string[] =>
  Object.entries(seenWith(entriesOf(memory), ownKeys))
    .filter(([key]) => /^\w+$/.test(key))
    .map(([key, value]) => saveStep(key, value));

const levelStep = (plan: LevelPlan): string =>
  `level ${printable(JSON.stringify(levelTaker().format.write(plan)))}`;

/** The steps from which `readPreamble` makes this console again. */
export function writePreamble(setup: ConfiguredSetup, seed: number, memory: FlashMemory): string[] {
  return [`seed ${seed}`, ...saveSteps(memory, setup), ...setup.ownLevels.map(levelStep)];
}
