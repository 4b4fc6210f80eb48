// A save as people read it, by way of the console's own readers.
import type { Entries } from '../../../drivers/save/record.ts';
import { chosen } from '../../../machines/save/options.ts';
import { entryCount, nameAt, scoreAt } from '../../../machines/save/scores.ts';
import {
  chosenGame,
  consoleOptions,
  GAME_KEY,
  NAME_KEY,
  playerName,
} from '../../../machines/save/settings.ts';
import { cartridgeOf, type Setup } from '../setup.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { withConsole } from '../node-device.ts';
import { entriesOf } from './entries.ts';
import { seenWith } from './owners.ts';

interface Description {
  name: string;
  game: string;
  settings: Record<string, string>;
  scores: Record<string, { name: string; score: number }[]>;
  /** Whatever this build cannot interpret, as it is stored. */
  unknown: Entries;
}

export function describeSave(memory: FlashMemory, setup: Setup): Description {
  const { games } = cartridgeOf(setup);
  const unknown = seenWith(entriesOf(memory), setup.ownKeys);
  // Booting may write, so it gets a copy.
  return withConsole(setup, memory.copy(), () => {
    const game = chosenGame();
    delete unknown[NAME_KEY];
    if (unknown[GAME_KEY] === game.key) delete unknown[GAME_KEY];

    const settings: Description['settings'] = {};
    for (const option of [
      ...consoleOptions(),
      ...games.flatMap((each) => each.options?.() ?? []),
    ]) {
      settings[option.label] = option.values[chosen(option)];
      const isUnderstood = chosen({ ...option, initial: -1 }) >= 0;
      if (isUnderstood) delete unknown[option.key];
    }

    const scores: Description['scores'] = {};
    for (const each of games) {
      scores[each.name] = Array.from({ length: entryCount(each) }, (_, place) => ({
        name: nameAt(each, place),
        score: scoreAt(each, place),
      }));
      delete unknown[each.key];
    }
    return { name: playerName(), game: game.name, settings, scores, unknown };
  });
}
