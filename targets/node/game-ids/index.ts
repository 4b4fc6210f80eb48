// Which game a user's game is, whatever its key. docs/games.md has the rules.
import { spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { SUFFIX_LENGTH } from '../../../drivers/save/own-keys.ts';
import type { Game } from '../../../machines/game.ts';
import { systemCodeOf } from '../../../tools/errors/file-error.ts';
import { gameOf, saveKeysOf, type Setup } from '../setup.ts';
import { isRenamedCopy, noteHome } from './copies.ts';
import { listingsIn, pathFrom, projectOf, spoilt, writeListings } from './ids-file.ts';

const ID_LENGTH = SUFFIX_LENGTH - 1;

const idFrom = (text: string): string =>
  createHash('sha256')
    .update(text)
    .digest()
    .readUInt32BE()
    .toString(36)
    .padStart(ID_LENGTH, '0')
    .slice(-ID_LENGTH);

/** Clones agree even if nobody commits the id, so a site that CI builds keeps its visitors' scores. */
function idInRepository(folder: string, path: string): string | undefined {
  const git = (...args: string[]): string | undefined =>
    spawnSync('git', args, { cwd: folder, encoding: 'utf8' }).stdout?.trim();
  const [, repository] =
    /([^:/]+\/[^/]+?)(\.git)?\/?$/.exec(git('config', 'remote.origin.url') ?? '') ?? [];
  return repository && idFrom(`${repository}/${git('rev-parse', '--show-prefix')}${path}`);
}

/** Returns false if the system refuses, as it does in a read-only folder. */
function tried(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (!systemCodeOf(error)) throw error;
    return false;
  }
}

/** The name of the installed package that a file is in. */
const packageOf = (file: string): string | undefined =>
  /.*\/node_modules\/((@[^/]+\/)?[^/]+)/.exec(file.replaceAll(sep, '/'))?.[1];

function idOf({ key, name }: Game, file: string, configFolder: string, mayWrite: boolean): string {
  const packageName = packageOf(file);
  if (packageName) return idFrom(packageName);

  const folder = projectOf(file, configFolder);
  const path = pathFrom(folder, file);
  const listings = listingsIn(folder) ?? spoilt(folder);
  const hasMovedHere = (from: string): boolean =>
    listings[from].key === key && !existsSync(join(folder, from));
  const listedAs = listings[path] ? path : (Object.keys(listings).find(hasMovedHere) ?? path);
  const { [listedAs]: listed, ...others } = listings;
  const found = listed?.id ?? idInRepository(folder, path);
  const known = found && !isRenamedCopy({ id: found, key, name }, folder) ? found : undefined;
  // A project that cannot hold an id is known by where it is.
  const unlisted = known ?? idFrom(file);
  if (!mayWrite) return unlisted;

  const id = known ?? idFrom(randomUUID());
  const next = { ...others, [path]: { id, key, name } };
  if (!isDeepStrictEqual(next, listings) && !tried(() => writeListings(folder, next)))
    return unlisted;
  tried(() => noteHome(id, folder));
  return id;
}

/** A Setup's `ownKeys`. With `mayWrite`, a game that has no id is given one, in its project. */
export function ownKeysOf(setup: Setup, configPath: string, mayWrite: boolean): string {
  const configFolder = realpathSync(dirname(configPath));
  return Object.entries(setup.programs ?? {})
    .flatMap(([gameId, { path }]) => {
      const game = gameOf(setup, gameId);
      const id = idOf(game, realpathSync(path), configFolder, mayWrite);
      return saveKeysOf(game).map((key) => ` ${key}.${id}`);
    })
    .join('');
}
