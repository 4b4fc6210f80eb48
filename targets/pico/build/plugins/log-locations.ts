import { basename } from 'node:path';
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import { propertyName } from '../../../../tools/compiler/espruino/babel.ts';
import { inspect } from '../../../../tools/compiler/espruino/tree.ts';
import { linesOf } from '../../../../tools/compiler/locations/annotate.ts';

const isOfConsole = (node: t.Node): node is t.MemberExpression =>
  t.isMemberExpression(node) && t.isIdentifier(node.object, { name: 'console' });

/** `console.log` as the object of `.apply(…)`, `.call(…)` or `.bind(…)`. */
const isPassedOn = ({ key, parent, parentPath }: NodePath): boolean =>
  key === 'object' &&
  parentPath!.key === 'callee' &&
  /^(apply|call|bind)$/.test(propertyName(parent) ?? '');

/** Makes each `console.log` say its file and line. Taking a stack on the board would stall the game. */
export const logLocations = (): Plugin => ({
  name: 'log-locations',
  transform(code, id) {
    if (!/\bconsole\b/.test(code)) return null;
    const text = new MagicString(code);
    const lineOf = linesOf(this.getCombinedSourcemap());
    inspect(code, (tree) =>
      tree.find(isOfConsole).forEach((method) => {
        const { node, parent, key, scope } = method;
        if (scope.getBinding('console')) return;
        const line = lineOf(node.loc!.start) ?? node.loc!.start.line;
        const location = JSON.stringify(`${basename(id)}:${line}:`);
        const first = key === 'callee' && (parent as t.CallExpression).arguments.at(0);
        if (first) {
          const start = (first.extra?.parenStart as number | undefined) ?? first.start!;
          text.appendLeft(start, `${location}, `);
        } else if (isPassedOn(method)) {
          const [start, end] = [node.start!, node.end!];
          // A bracket would continue the line above, if that has no semicolon.
          const statement = method.getStatementParent()!;
          const gap = statement.inList && statement.node.start === start ? ';' : '';
          text.appendRight(start, `${gap}((...$values) => `);
          text.appendLeft(end, `(${location}, ...$values))`);
        }
      }),
    );
    if (!text.hasChanged()) return null;
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
});
