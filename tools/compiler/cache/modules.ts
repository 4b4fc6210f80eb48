// Keeps each file of a bundle as the plugins left it, so that only a file that changed goes through
// them again. Rollup itself compares the source of each.
import { dirname, resolve } from 'node:path';
import {
  rollup,
  type ModuleJSON,
  type Plugin,
  type ResolvedId,
  type RollupBuild,
  type RollupOptions,
} from 'rollup';
import { lookUp } from './index.ts';

/** Rollup's own cache would also keep what a file's imports lead to, and its names in the bundle. */
type Kept = Pick<ModuleJSON, 'id' | 'originalCode' | 'code' | 'meta' | 'syntheticNamedExports'>;

/** Most files are imported by several others, and the disk would be searched for each of those. */
function resolvingOnce(): Plugin {
  const known = new Map<string, Promise<ResolvedId | null>>();
  return {
    name: 'resolving-once',
    resolveId(source, importer, options) {
      if (!importer || !/^\.\.?\/.*\.\w+$/.test(source)) return null;
      const path = resolve(dirname(importer), source);
      if (!known.has(path)) known.set(path, this.resolve(source, importer, options));
      return known.get(path);
    },
  };
}

/** `rollup`, for a build that asks it for no map. `folders` hold plugins other than the compiler's. */
export async function rollupKeepingFiles(
  options: RollupOptions,
  folders: string[],
): Promise<RollupBuild> {
  const given = ([options.plugins] as Plugin[]).flat(2);
  const key = ['files', resolve(), options.input, given.map(({ name }) => name)];
  const { found, keep } = lookUp<Kept[]>(key, folders);
  const before = found?.value ?? [];
  const sources = new Map(before.map(({ id, originalCode }) => [id, originalCode]));
  const after = new Map<string, Kept>();
  const keeper: Plugin = {
    name: 'keeper',
    transform: { order: 'pre', handler: (source, id) => void sources.set(id, source) },
    moduleParsed({ id, code, meta, syntheticNamedExports }) {
      after.set(id, {
        id,
        originalCode: sources.get(id)!,
        code: code!,
        meta,
        syntheticNamedExports,
      });
    },
  };
  const modules = before.map((it) => ({ ...it, sourcemapChain: [], transformDependencies: [] }));
  const plugins = [resolvingOnce(), keeper, ...given];
  try {
    const build = await rollup({ ...options, plugins, cache: { modules: modules as never } });
    keep({ value: [...after.values()], facts: [], warnings: [] });
    return build;
  } catch (error) {
    if (!found) throw error;
    // It takes the plugins to say what is wrong in the user's own lines.
    return rollup(options);
  }
}
