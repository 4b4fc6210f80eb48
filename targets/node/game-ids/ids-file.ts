// The file in a project that holds its games' ids, so that they move with the project.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { decode } from '../../../tools/text/decode.ts';
import { writeWhole } from '../save/files.ts';

export const IDS_FILE = 'statecade.ids.json';

export interface Listing {
  id: string;
  /** These two tell a game whose file has moved, and a copy that has become another game. */
  key: string;
  name: string;
}

/** By the path of each game's module, from the file's folder. */
export type Listings = Record<string, Listing>;

const isListing = (value: unknown): boolean =>
  /^[\da-z]{5}$/.test(String((Object(value) as Listing).id));

/** Undefined if the file is spoilt. */
export function listingsIn(folder: string): Listings | undefined {
  const path = join(folder, IDS_FILE);
  if (!existsSync(path)) return {};
  const text = attempt(`read ${path}`, () => decode(readFileSync(path), path));
  try {
    const listings = JSON.parse(text) as Listings;
    return listings.constructor === Object && Object.values(listings).every(isListing)
      ? listings
      : undefined;
  } catch {
    return undefined;
  }
}

export function spoilt(folder: string): never {
  throw new UserError(
    `${join(folder, IDS_FILE)} is not a list of game ids, so the games' scores cannot be found. ` +
      'Restore it, or delete it to start new score tables.',
  );
}

export const writeListings = (folder: string, listings: Listings): void =>
  writeWhole(join(folder, IDS_FILE), Buffer.from(`${JSON.stringify(listings, null, 2)}\n`));

/** The nearest folder above a module that lists it, or else the nearest that is a project's. */
export function projectOf(file: string, configFolder: string): string {
  const above: string[] = [];
  for (let folder = dirname(file); folder !== above.at(-1); folder = dirname(folder))
    above.push(folder);
  const marks = [IDS_FILE, 'package.json', 'statecade.config.json'];
  return (
    above.find((folder) => listingsIn(folder)?.[pathFrom(folder, file)]) ??
    above.find(
      (folder) => folder === configFolder || marks.some((name) => existsSync(join(folder, name))),
    ) ??
    above[0]
  );
}

/** The same on every system. */
export const pathFrom = (folder: string, file: string): string =>
  relative(folder, file).split(sep).join('/');
