// Any machine as an Espruino module of its own, for `statecade compile`.
import { resolve } from 'node:path';
import { cachedBuild } from './cache/index.ts';
import type { Module, ModuleOptions } from './module-build.ts';
import { madeIn } from './locations/paths.ts';

export async function bundleModule(file: string, options: ModuleOptions = {}): Promise<Module> {
  const path = resolve(file);
  const { folder, ...module } = await cachedBuild(['module', path, options], async (log) => {
    const { buildModule } = await import('./module-build.ts');
    return { ...(await buildModule(path, options, log)), folder: resolve() };
  });
  return { ...module, map: module.map && madeIn(module.map, folder) };
}

export const compileModule = async (file: string): Promise<string> =>
  (await bundleModule(file, { withMap: false })).code;

/** Throws what `bundleModule` would refuse, without making the module. */
export const checkModule = async (file: string, options: ModuleOptions = {}): Promise<void> =>
  void (await bundleModule(file, { ...options, withMap: false, checkOnly: true }));
