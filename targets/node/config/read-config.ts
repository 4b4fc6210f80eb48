import { dirname, isAbsolute, join } from 'node:path';
import * as catalogue from '../../../machines/games/index.ts';
import { DEFAULT_GAME_SETTINGS } from '../../../machines/games/jormungandr/host/pack.ts';
import { ALL_GAMES, type GameId } from '../setup.ts';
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

/** The limits that depend on the size of the board. */
function checkRoom(document: JsonDocument<ConfigFile>): void {
  const given = document.draft.gameSettings ?? {};
  const {
    columns,
    rows,
    initialSnakeSize = 0,
    upperPadding = 0,
  } = {
    ...DEFAULT_GAME_SETTINGS,
    ...given,
  };
  // A side that was refused is undefined here, and says nothing about the room.
  if (!columns || !rows) return;
  const longest = Math.floor((columns * rows) / 4);
  const deepest = Math.floor(rows / 2);
  if (initialSnakeSize > longest) {
    document.fail(
      ['gameSettings', 'initialSnakeSize'],
      `is ${initialSnakeSize}, over a quarter of the ${columns}×${rows} board. Give at most ${longest}.`,
    );
  }
  if (upperPadding > deepest) {
    document.fail(
      ['gameSettings', 'upperPadding'],
      `is ${upperPadding}, over half of the ${rows} rows. Give at most ${deepest}.`,
    );
  }
}

const gameNamed = (name: string): GameId =>
  ALL_GAMES.find((id) => id === name || catalogue[id].name === name)!;

/** A config file that was written on Windows works elsewhere too. */
function besideConfig(configPath: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(configPath), path);
}

/** Throws a UserError that lists the file's mistakes. Touches no file and prints nothing. */
export function readConfig(bytes: Uint8Array, path: string): Config {
  const document = new JsonDocument(bytes, path, configSchema, 'refuse');
  checkRoom(document);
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
