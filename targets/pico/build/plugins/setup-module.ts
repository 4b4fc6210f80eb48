import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generate } from '@babel/generator';
import { valueToNode } from '@babel/types';
import type { Plugin } from 'rollup';
import { gameExportOf } from '../../../node/program/game.ts';
import { VERSION, type Setup } from '../../../node/setup.ts';

const NAME = 'statecade:setup';
/** Rollup's mark for a module that is no file. */
const ID = `\0${NAME}`;
const API = fileURLToPath(new URL('../../../../machines/index.ts', import.meta.url));
const CATALOGUE = fileURLToPath(new URL('../../../../machines/games/index.ts', import.meta.url));
const WORDS = fileURLToPath(new URL('../../../../machines/words.ts', import.meta.url));
const NATIVE_WORDS = fileURLToPath(new URL('../../device/words.ts', import.meta.url));

/** Supplies `statecade:setup`, and `statecade` itself. Only the chosen games are imported. */
export const setupModule = ({ games, programs = {}, ...data }: Setup): Plugin => ({
  name: 'setup-module',
  resolveId(id, importer = '') {
    if (resolve(dirname(importer), id) === WORDS) return NATIVE_WORDS;
    return id === NAME ? ID : id === 'statecade' ? API : null;
  },
  load(id) {
    if (id !== ID) return null;
    const imports = games.map((game, index) => {
      const [name, file] = Object.hasOwn(programs, game)
        ? [gameExportOf(programs[game]), resolve(programs[game].path)]
        : [game, CATALOGUE];
      return `import { ${name} as game${index} } from ${JSON.stringify(file)};`;
    });
    return [
      ...imports,
      `export const games = [${games.map((_, index) => `game${index}`).join(', ')}];`,
      `export const hasOwnGames = ${games.some((game) => Object.hasOwn(programs, game))};`,
      // Keys come out unquoted, which lets the build shorten them.
      ...Object.entries({ ownKeys: '', ...data, version: VERSION }).map(
        ([name, value]) => `export const ${name} = ${generate(valueToNode(value)).code};`,
      ),
    ].join('\n');
  },
});
