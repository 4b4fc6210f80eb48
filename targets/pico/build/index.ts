// The console's build, through the cache. The compiler is loaded only if there is work for it.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedBuild } from '../../../tools/compiler/cache/index.ts';
import { madeIn } from '../../../tools/compiler/locations/paths.ts';
import type { Setup } from '../../node/setup.ts';
import type { PicoBuild } from './console.ts';

/** Their code runs during the build, and not only on the board. */
export const FOLDERS = [
  'drivers',
  'machines',
  'targets/boards',
  'targets/node',
  'targets/pico',
].map((name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url)));

/** A program's own map and path depend on the working folder, which the build does not. */
export const keyOf = ({ programs = {}, ...setup }: Setup): unknown => [
  setup,
  Object.entries(programs).map(([id, { path, code }]) => [id, resolve(path), code]),
];

/** `withMarks` makes a build for the profiler. */
export async function buildPico(setup: Setup, withMarks = false): Promise<PicoBuild> {
  const { build, folder } = await cachedBuild(
    ['console', keyOf(setup), withMarks],
    async (log) => {
      const { buildConsole } = await import('./console.ts');
      return { build: await buildConsole(setup, log, withMarks), folder: resolve() };
    },
    FOLDERS,
  );
  return { ...build, map: madeIn(build.map, folder) };
}

/**
 * Throws what `buildPico` would refuse in the user's own games, or in the whole console if there are
 * none. It makes no files, so it cannot tell whether they would fit.
 */
export const checkPico = (setup: Setup): Promise<void> =>
  cachedBuild(
    ['check', keyOf(setup)],
    async (log) => (await import('./check.ts')).checkGames(setup, log),
    FOLDERS,
  );
