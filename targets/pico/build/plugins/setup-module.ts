import { fileURLToPath } from 'node:url';
import { generate } from '@babel/generator';
import { valueToNode } from '@babel/types';
import type { Plugin } from 'rollup';
import { VERSION, type Setup } from '../../../node/setup.ts';

const NAME = 'statecade:setup';
/** Rollup's mark for a module that is no file. */
const ID = `\0${NAME}`;
const CATALOGUE = fileURLToPath(new URL('../../../../machines/games/index.ts', import.meta.url));

/** Supplies `statecade:setup`. It imports only the chosen games, so the rest cost nothing. */
export const setupModule = ({ games, ...data }: Setup): Plugin => ({
  name: 'setup-module',
  resolveId: (id) => (id === NAME ? ID : null),
  load(id) {
    if (id !== ID) return null;
    return [
      `import * as catalogue from ${JSON.stringify(CATALOGUE)};`,
      `export const games = [${games.map((game) => `catalogue.${game}`).join(', ')}];`,
      // Keys come out unquoted, which lets the build shorten them.
      ...Object.entries({ ...data, version: VERSION }).map(
        ([name, value]) => `export const ${name} = ${generate(valueToNode(value)).code};`,
      ),
    ].join('\n');
  },
});
