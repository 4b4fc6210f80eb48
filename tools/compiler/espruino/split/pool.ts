// Charts compare an event's type with the same few strings again and again. A variable for each
// wins back the bytes that the files' headers cost.
import * as t from '@babel/types';
import { propertyName } from '../babel.ts';
import type { Step } from '../tree.ts';
import { walk } from '../../walk.ts';

/** In bytes. Each string in the pool takes RAM as well. */
const LEAST_SAVING = 80;

/** Where `node` only looks at a value, which cannot change it. */
function placesIn(node: t.Node): [holder: object, key: string | number][] {
  if (t.isBinaryExpression(node) && /^[!=]==$/.test(node.operator)) return [[node, 'right']];
  return t.isCallExpression(node) && propertyName(node.callee) === 'startsWith'
    ? [[node.arguments, 0]]
    : [];
}

export const poolStrings: Step = ({ node: program }) => {
  const uses = new Map<string, ReturnType<typeof placesIn>>();
  walk(program, (node) => {
    for (const place of placesIn(node)) {
      const value = Reflect.get(...place) as t.Node | undefined;
      if (t.isStringLiteral(value))
        uses.set(value.value, [...(uses.get(value.value) ?? []), place]);
    }
  });
  for (const [text, places] of uses) {
    if ((places.length - 1) * text.length < LEAST_SAVING) continue;
    const name = `$text$${Buffer.from(text).toString('hex')}$`;
    for (const place of places) Reflect.set(...place, t.identifier(name));
    const declarator = t.variableDeclarator(t.identifier(name), t.stringLiteral(text));
    program.body.unshift(t.variableDeclaration('var', [declarator]));
  }
};
