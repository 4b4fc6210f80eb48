import { fileURLToPath } from 'node:url';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import { eachPath, inspect } from '../../../../tools/compiler/espruino/tree.ts';

const GENERATOR = fileURLToPath(new URL('../../device/random.ts', import.meta.url));
const NAME = '$seededFraction';

const isRandom = (node: t.Node): boolean => t.matchesPattern(node, 'Math.random');

/** Makes Math.random draw on the console's generator, as it does on the mock target. */
export const seededRandom = (): Plugin => ({
  name: 'seeded-random',
  transform(code) {
    if (!/\bMath\s*\.\s*random\b/.test(code)) return null;
    const text = new MagicString(code);
    inspect(code, ({ path }) =>
      eachPath(path, isRandom, ({ node, scope }) => {
        if (!scope.getBinding('Math')) text.update(node.start!, node.end!, NAME);
      }),
    );
    if (!text.hasChanged()) return null;
    text.append(`\nimport { seededFraction as ${NAME} } from ${JSON.stringify(GENERATOR)};`);
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
});
