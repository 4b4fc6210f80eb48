// From the options and the config file to a console's setup.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { LevelPlan } from '../../machines/game-host.ts';
import { configure } from '../node/config/configure.ts';
import { readConfig, type Config, type LevelSource } from '../node/config/read-config.ts';
import { ownKeysOf } from '../node/game-ids/index.ts';
import {
  addLevels,
  levelsUnused,
  takesLevels,
  type ConfiguredSetup,
} from '../node/levels/add-levels.ts';
import { readLevel, type Level } from '../node/levels/read-level.ts';
import { bundleProgram } from '../node/program/bundle.ts';
import { LARGEST_JSON_BYTES, readBytes } from '../node/read-bytes.ts';
import type { Setup } from '../node/setup.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { configPathOf } from './chosen-board.ts';
import type { SetupOptions } from './options.ts';
import { warn } from './warn.ts';

export async function loadConfig(given?: string): Promise<Config> {
  const path = configPathOf(given);
  if (path === undefined) return {};
  const bytes = await readBytes(path, LARGEST_JSON_BYTES);
  return readConfig(bytes, path, (name) => isInstalled(name, path));
}

/** Whether `name`, such as `@scope/games/pong`, is in a package that `file` could import. */
function isInstalled(name: string, file: string): boolean {
  const [packageName] = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(name) ?? [];
  if (!packageName) return false;
  const folders = createRequire(resolve(file)).resolve.paths(packageName) ?? [];
  return folders.some((folder) => existsSync(join(folder, packageName, 'package.json')));
}

async function loadGames({ gameSources }: Config): Promise<Setup['programs']> {
  if (!gameSources) return undefined;
  const programs: Setup['programs'] = {};
  for (const [id, { specifier, packagesFrom, listedAt }] of Object.entries(gameSources)) {
    programs[id] = await bundleProgram(specifier, { packagesFrom, listedAt });
  }
  return programs;
}

/** Prints the level's warnings. Its mistakes are returned, so that the next file gets its turn. */
export async function loadLevel(
  { path, listedAt }: LevelSource,
  gameSettings: object,
): Promise<Level | UserError> {
  try {
    const bytes = await readBytes(path, LARGEST_JSON_BYTES).catch((error: UserError) => {
      throw listedAt ? new UserError(`${listedAt}: ${error.message}`) : error;
    });
    const level = readLevel(bytes, path, gameSettings);
    level.warnings.forEach(warn);
    return level;
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export interface Loading {
  /** Told the path of each level file. */
  onLevel?: (path: string) => void;
  /** For a command that keeps no scores, and so need not give a game an id. */
  isReadOnly?: boolean;
}

export async function loadSetup(
  options: SetupOptions,
  { onLevel, isReadOnly }: Loading = {},
): Promise<ConfiguredSetup> {
  const config = await loadConfig(options.config);
  const configured = configure(config, await loadGames(config));
  const setup = { ...configured, matrix: options.matrix ?? configured.matrix };
  if (setup.programs) setup.ownKeys = ownKeysOf(setup, configPathOf(options.config)!, !isReadOnly);
  const sources = [...(config.levels ?? []), ...(options.level ?? []).map((path) => ({ path }))];
  if (!sources.length) return setup;
  if (!takesLevels(setup)) {
    warn(levelsUnused());
    return setup;
  }

  const plans: LevelPlan[] = [];
  const failures: string[] = [];
  for (const source of sources) {
    onLevel?.(source.path);
    const level = await loadLevel(source, setup.gameSettings);
    if (level instanceof UserError) failures.push(level.message);
    else plans.push(level.plan);
  }
  if (failures.length) throw new UserError(failures.join('\nerror: '));
  return addLevels(setup, plans);
}
