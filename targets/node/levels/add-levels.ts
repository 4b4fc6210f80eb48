import { isDeepStrictEqual } from 'node:util';
import type { Levels } from '../../../machines/game.ts';
import { packLevels, type GameSettings } from '../../../machines/games/jormungandr/host/pack.ts';
import type { Plan } from '../../../machines/games/jormungandr/host/plan.ts';
import type { Setup } from '../setup.ts';
import { UserError } from '../../../tools/errors/user-error.ts';

/** A Setup that remembers what its levels were packed from, so that more can be added. */
export interface ConfiguredSetup extends Setup {
  gameSettings: GameSettings;
  ownLevels: Plan[];
}

export const MOST_LEVELS = 20;

export const LEVELS_UNUSED =
  'The levels are left out, since they are for Jörmungandr and this console does not include ' +
  'it. Add "jormungandr" to "games" in the config file.';

const NO_LEVELS: Levels = { names: [], packed: [], initial: 0, stamp: '' };

export const takesLevels = ({ games }: Setup): boolean => games.includes('jormungandr');

function checkLevelCount(count: number): void {
  if (count <= MOST_LEVELS) return;
  throw new UserError(
    `${count} levels were given, and the limit is ${MOST_LEVELS}. Leave out ${count - MOST_LEVELS}.`,
  );
}

/** A copy of `setup` with further levels. The last becomes the chosen one. */
export function addLevels(setup: ConfiguredSetup, plans: Plan[]): ConfiguredSetup {
  if (plans.length && !takesLevels(setup)) throw new UserError(LEVELS_UNUSED);
  const ownLevels = [...setup.ownLevels, ...plans].filter(
    (plan, index, all) => !all.slice(index + 1).some((later) => isDeepStrictEqual(plan, later)),
  );
  checkLevelCount(ownLevels.length);
  const levels = takesLevels(setup) ? packLevels(setup.gameSettings, ownLevels) : NO_LEVELS;
  return { ...setup, ownLevels, content: { ...setup.content, levels } };
}
