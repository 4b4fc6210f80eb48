import { basename } from 'node:path';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import { eachPath, inspect } from '../../../../tools/compiler/espruino/tree.ts';
import { linesOf } from '../../../../tools/compiler/places/mark.ts';

const isLogging = (node: t.Node): boolean =>
  t.isCallExpression(node) && t.matchesPattern(node.callee, 'console', true);

/** Makes each `console.log` say its file and line. Taking a stack on the board would stall the game. */
export const logPlaces = (): Plugin => ({
  name: 'log-places',
  transform(code, id) {
    if (!/\bconsole\.\w+\(/.test(code)) return null;
    const text = new MagicString(code);
    const lineOf = linesOf(this.getCombinedSourcemap());
    inspect(code, ({ path }) =>
      eachPath(path, isLogging, ({ node, scope }) => {
        const [first] = (node as t.CallExpression).arguments;
        if (!first || scope.getBinding('console')) return;
        const place = `${basename(id)}:${lineOf(node.loc!.start) ?? node.loc!.start.line}:`;
        const start = (first.extra?.parenStart as number | undefined) ?? first.start!;
        text.appendLeft(start, `${JSON.stringify(place)}, `);
      }),
    );
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
});
