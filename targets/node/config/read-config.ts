import { dirname, isAbsolute, join } from 'node:path';
import type { GameId } from '../setup.ts';
import { levelTaker } from '../hosts.ts';
import { JsonDocument } from '../json/document.ts';
import { builtInNamed, isPath, unknownGame, type GameSource } from './game-sources.ts';
import { configSchema, type ConfigFile } from './schema.ts';

export interface LevelSource {
  path: string;
  /** The place in the config file that names it. */
  listedAt?: string;
}

export interface Config extends Omit<ConfigFile, 'games' | 'levels'> {
  games?: GameId[];
  /** Where to find those that are not built in. */
  gameSources?: Record<GameId, GameSource>;
  levels?: LevelSource[];
}

/** A config file that was written on Windows works elsewhere too. */
function besideConfig(configPath: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(configPath), path);
}

/** Throws a UserError that lists the file's mistakes. Touches no file and prints nothing. */
export function readConfig(
  bytes: Uint8Array,
  path: string,
  isInstalled: (name: string) => boolean = () => false,
): Config {
  const document = new JsonDocument(bytes, path, configSchema(), 'refuse');
  levelTaker().format.checkSettings(document);
  const gameSources: Record<GameId, GameSource> = {};
  const ids = document.draft.games?.map((written, index) => {
    if (written === undefined) return '';
    const builtIn = builtInNamed(written);
    if (builtIn) return builtIn;
    const listedAt = document.placeOf(['games', index]);
    if (isInstalled(written)) {
      gameSources[written] = { specifier: written, packagesFrom: dirname(path), listedAt };
      return written;
    }
    if (!isPath(written)) document.fail(['games', index], unknownGame(written));
    const specifier = besideConfig(path, written);
    // A folder may have the name of a built-in game.
    const id = isPath(specifier) ? specifier : `./${specifier}`;
    gameSources[id] = { specifier, listedAt };
    return id;
  });
  const { levels, ...rest } = document.conclude().value;
  return {
    ...rest,
    games: ids && [...new Set(ids)],
    ...(Object.keys(gameSources).length && { gameSources }),
    levels: levels?.map((written, index) => ({
      path: besideConfig(path, written),
      listedAt: document.placeOf(['levels', index]),
    })),
  };
}
