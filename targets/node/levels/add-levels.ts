import type { LevelPlan } from '../../../machines/game-host.ts';
import type { Levels } from '../../../machines/game.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { levelTaker } from '../hosts.ts';
import type { ConfiguredSetup, Setup } from '../setup.ts';

export type { ConfiguredSetup };

export const MOST_LEVELS = 20;

export function levelsUnused(): string {
  const { id, format } = levelTaker();
  return (
    `The levels are left out, since they are for ${format.title} and this console does not ` +
    `include it. Add "${id}" to "games" in the config file.`
  );
}

const NO_LEVELS: Levels = { names: [], packed: [], initial: 0, stamp: '' };

export const takesLevels = ({ games }: Setup): boolean =>
  games.some((id) => id === levelTaker().id);

function checkLevelCount(count: number): void {
  if (count <= MOST_LEVELS) return;
  throw new UserError(
    `${count} levels were given, and the limit is ${MOST_LEVELS}. Leave out ${count - MOST_LEVELS}.`,
  );
}

/** A copy of `setup` with further levels. The last becomes the chosen one. */
export function addLevels(setup: ConfiguredSetup, plans: LevelPlan[]): ConfiguredSetup {
  if (plans.length && !takesLevels(setup)) throw new UserError(levelsUnused());
  const { format } = levelTaker();
  const all = [...setup.ownLevels, ...plans];
  const files = all.map((plan) => JSON.stringify(format.write(plan)));
  const ownLevels = all.filter((_, index) => files.lastIndexOf(files[index]) === index);
  checkLevelCount(ownLevels.length);
  const levels = takesLevels(setup) ? format.pack(setup.gameSettings, ownLevels) : NO_LEVELS;
  return { ...setup, ownLevels, content: { ...setup.content, levels } };
}
