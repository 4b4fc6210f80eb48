// A copy of a project has its ids. This computer notes where it first met each, to tell the two apart.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWhole } from '../save/files.ts';
import { defaultSavePath } from '../save/save-file.ts';
import { listingsIn, type Listing } from './ids-file.ts';

const notePath = (id: string): string => join(dirname(defaultSavePath()), 'games', id);

/** The game as another folder has it, if that is where it was first met and it is still there. */
function originalOf(id: string, folder: string): Listing | undefined {
  const home = existsSync(notePath(id)) ? readFileSync(notePath(id), 'utf8') : folder;
  if (home === folder) return undefined;
  return Object.values(listingsIn(home) ?? {}).find((listing) => listing.id === id);
}

/** A second checkout is the same game. A copy that was given another name is not. */
export function isRenamedCopy({ id, name }: Listing, folder: string): boolean {
  const original = originalOf(id, folder);
  return !!original && original.name !== name;
}

export function noteHome(id: string, folder: string): void {
  const path = notePath(id);
  if (existsSync(path) && readFileSync(path, 'utf8') === folder) return;
  if (!originalOf(id, folder)) writeWhole(path, Buffer.from(folder));
}
