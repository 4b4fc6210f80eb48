import { dirname, isAbsolute, join } from 'node:path';
import * as catalogue from '../../../machines/games/index.ts';
import { allGames, type GameId } from '../setup.ts';
import { levelTaker } from '../hosts.ts';
import { JsonDocument } from '../json/document.ts';
import { configSchema, type ConfigFile } from './schema.ts';

export interface LevelSource {
  path: string;
  /** The place in the config file that names it. */
  listedAt?: string;
}

export interface Config extends Omit<ConfigFile, 'games' | 'levels'> {
  games?: GameId[];
  levels?: LevelSource[];
}

const gameNamed = (name: string): GameId =>
  allGames().find((id) => id === name || catalogue[id].name === name)!;

/** A config file that was written on Windows works elsewhere too. */
function besideConfig(configPath: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(configPath), path);
}

/** Throws a UserError that lists the file's mistakes. Touches no file and prints nothing. */
export function readConfig(bytes: Uint8Array, path: string): Config {
  const document = new JsonDocument(bytes, path, configSchema(), 'refuse');
  levelTaker().format.checkSettings(document);
  const { games, levels, ...rest } = document.conclude().value;
  return {
    ...rest,
    games: games && [...new Set(games.map(gameNamed))],
    levels: levels?.map((written, index) => ({
      path: besideConfig(path, written),
      listedAt: document.placeOf(['levels', index]),
    })),
  };
}
