// Charts compare an event's type with the same few strings again and again. A variable for each
// wins back the bytes that the files' headers cost.
import * as t from '@babel/types';
import { propertyName } from '../babel.ts';
import type { Step } from '../tree.ts';
import { statements } from '../../build.ts';

/** In bytes. Each string in the pool takes RAM as well. */
const LEAST_SAVING = 80;

/** Where `node` only looks at a value, which cannot change it. */
function slotsIn(node: t.Node): [holder: object, key: string | number][] {
  if (t.isBinaryExpression(node) && /^[!=]==$/.test(node.operator)) return [[node, 'right']];
  return t.isCallExpression(node) && propertyName(node.callee) === 'startsWith'
    ? [[node.arguments, 0]]
    : [];
}

export const poolStrings: Step = ({ node: program }) => {
  const uses = new Map<string, ReturnType<typeof slotsIn>>();
  t.traverseFast(program, (node) => {
    for (const slot of slotsIn(node)) {
      const value = Reflect.get(...slot) as t.Node | undefined;
      if (t.isStringLiteral(value)) uses.set(value.value, [...(uses.get(value.value) ?? []), slot]);
    }
  });
  for (const [text, slots] of uses) {
    if ((slots.length - 1) * text.length < LEAST_SAVING) continue;
    const name = `$text$${Buffer.from(text).toString('hex')}$`;
    for (const slot of slots) Reflect.set(...slot, t.identifier(name));
    program.body.unshift(...statements`var ${t.identifier(name)} = ${text};`);
  }
};
