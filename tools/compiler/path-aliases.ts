import type { Plugin } from 'rollup';
import { PATH_ALIASES } from './cache/inputs.ts';
import { Aliases } from './tsconfig.ts';

/** Follows the `paths` and `baseUrl` of the tsconfig.json nearest to each file. */
export function pathAliases(): Plugin<Aliases> {
  const aliases = new Aliases();
  return {
    name: PATH_ALIASES,
    api: aliases,
    async resolveId(source, importer = '') {
      for (const path of aliases.candidates(source, importer)) {
        const found = await this.resolve(path, importer);
        if (found) return found;
      }
      return null;
    },
  };
}
