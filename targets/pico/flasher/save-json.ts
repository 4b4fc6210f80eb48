// A save as people read it. docs/save-format.md describes the keys.
import { openLog } from '../../../drivers/save/log.ts';
import type { Entries } from '../../../drivers/save/record.ts';
import { GENERATION, type SaveFlash } from '../../../drivers/save/store.ts';
import { insert } from '../../../machines/cartridge.ts';
import { consoleOptions } from '../../../machines/save/settings.ts';
import { cartridgeOf, type Setup } from '../../setup.ts';
import { UserError } from '../../user-error.ts';

export interface SaveJson {
  name: string;
  game: string;
  settings: Record<string, string>;
  scores: Record<string, { name: string; score: number }[]>;
  /** Whatever this build cannot interpret, as it is stored. */
  unknown: Entries;
}

/** The entries that the console would boot with. */
export function currentEntries({ sector, spare, checksum }: SaveFlash): Entries {
  const logs = [openLog(sector, checksum), openLog(spare, checksum)];
  if (logs.some((log) => log.tooNew)) {
    throw new UserError('The save is in a newer format, and was left as it is. Update Statecade.');
  }
  const [inSector, inSpare] = logs.map((log) => +(log.entries[GENERATION] ?? 0));
  return logs[inSpare > inSector ? 1 : 0].entries;
}

export function describeSave(entries: Entries, setup: Setup): SaveJson {
  const cartridge = cartridgeOf(setup);
  // A game's options may depend on the cartridge, as the list of levels does.
  insert(cartridge);
  const { games } = cartridge;
  const game = games.find(({ key }) => key === entries.gm);
  const unknown = { ...entries };
  for (const key of game ? [GENERATION, 'nm', 'gm'] : [GENERATION, 'nm']) delete unknown[key];

  const settings: SaveJson['settings'] = {};
  const options = [...consoleOptions(), ...games.flatMap((each) => each.options?.() ?? [])];
  for (const { key, label, values, initial, stamp = '' } of options) {
    const saved = entries[key] ?? '';
    const isValid = saved.charCodeAt(0) < values.length && saved.slice(1) === stamp;
    settings[label] = values[isValid ? saved.charCodeAt(0) : initial];
    if (isValid) delete unknown[key];
  }

  const scores: SaveJson['scores'] = {};
  for (const { key, name } of games) {
    scores[name] = (entries[key]?.match(/.{5}/gs) ?? []).map((row) => ({
      name: row.slice(0, 3),
      score: row.charCodeAt(3) | (row.charCodeAt(4) << 8),
    }));
    delete unknown[key];
  }
  return { name: entries.nm || 'AAA', game: (game ?? games[0]).name, settings, scores, unknown };
}
