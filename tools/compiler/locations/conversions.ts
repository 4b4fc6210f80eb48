// Rollup drops an object's `valueOf` and `toString` if only an operator calls them, but keeps all that is in an array.
import * as t from '@babel/types';
import type MagicString from 'magic-string';
import { nameIn } from './files.ts';

const isConversion = (member: t.Node): boolean =>
  t.isObjectMember(member) && /^(valueOf|toString)$/.test(nameIn(member.key) ?? '');

export function keepConversions(text: MagicString, program: t.Program): void {
  t.traverseFast(program, (node) => {
    if (t.isObjectExpression(node) && node.properties.some(isConversion))
      text.appendRight(node.start!, '[').appendLeft(node.end!, '][0]');
  });
}
