// The watch's build, through the cache. The compiler is loaded only if there is work for it.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedBuild } from '../../../tools/compiler/cache/index.ts';
import { madeIn } from '../../../tools/compiler/locations/paths.ts';
import type { Setup } from '../../node/setup.ts';
import { FOLDERS, keyOf } from '../../pico/build/index.ts';
import type { StorageFile } from '../../pico/build/storage.ts';
import type { WatchBuild } from './app.ts';
import { folderFor } from './folder.ts';

const OWN_FOLDER = fileURLToPath(new URL('..', import.meta.url));

/** `withMarks` makes a build for the profiler. */
export async function buildWatch(setup: Setup, withMarks = false): Promise<WatchBuild> {
  const { build, folder } = await cachedBuild(
    ['watch', keyOf(setup), withMarks],
    async (log) => {
      const { buildApp } = await import('./app.ts');
      return { build: await buildApp(setup, log, withMarks), folder: resolve() };
    },
    [...FOLDERS, OWN_FOLDER],
  );
  return { ...build, map: madeIn(build.map, folder) };
}

/** Every file of the folder that the App Loader installs. */
export const appFolder = async (setup: Setup): Promise<StorageFile[]> =>
  folderFor(setup, (await buildWatch(setup)).files);
