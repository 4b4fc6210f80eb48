// The levels that were added or removed in the page, over those of the config and the command line.
import type { LevelPlan } from '../../../machines/game-host.ts';
import { addLevels, takesLevels, type ConfiguredSetup } from '../levels/add-levels.ts';

export class OwnLevels {
  constructor(
    private readonly picked: { fileName: string; plan: LevelPlan }[] = [],
    private readonly hidden: string[] = [],
  ) {}

  /** It takes the place of any level from the same file or with the same name. */
  with(fileName: string, plan: LevelPlan): OwnLevels {
    const { picked, hidden } = this.without(plan.name);
    const others = picked.filter((level) => level.fileName !== fileName);
    return new OwnLevels([...others, { fileName, plan }], hidden);
  }

  without(name: string): OwnLevels {
    const picked = this.picked.filter(({ plan }) => plan.name !== name);
    return new OwnLevels(picked, [...new Set([...this.hidden, name])]);
  }

  /** Throws a UserError if they are too many. */
  over(setup: ConfiguredSetup): ConfiguredSetup {
    if (!this.hidden.length || !takesLevels(setup)) return setup;
    const ownLevels = setup.ownLevels.filter(({ name }) => !this.hidden.includes(name));
    return addLevels(
      { ...setup, ownLevels },
      this.picked.map(({ plan }) => plan),
    );
  }
}
