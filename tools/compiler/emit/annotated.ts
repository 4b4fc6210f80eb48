// Between the tree and the stages that still keep locations and types in comments.
import { generate } from '@babel/generator';
import * as t from '@babel/types';
import { locationComment, NO_LOCATION } from '../locations/comments.ts';
import { locationOf } from '../locations/place.ts';
import { answerFor, BARE, operationOf } from '../types/operations.ts';

export function printAnnotated(file: t.File): string {
  function add(node: t.Node, key: 'leadingComments' | 'trailingComments', text: string): void {
    node[key] = [{ type: 'CommentBlock', value: text.slice(2, -2) }, ...(node[key] ?? [])];
  }
  t.traverseFast(file, (node) => {
    for (const key of t.COMMENT_KEYS)
      node[key] &&= node[key].filter((it) => !it.value.startsWith('@ '));
  });
  let last = NO_LOCATION;
  t.traverseFast(file, (node) => {
    if (node.extra?.isBare) add(node, 'leadingComments', BARE);
    const { shape, operands: [first, ...others] = [] } = operationOf(node) ?? {};
    const kinds = [first, ...others].map((operand) => operand?.extra?.kinds as number);
    if (kinds.every((it) => it !== undefined)) {
      const leads = shape === 'spread' || shape === 'loop' || ('prefix' in node && node.prefix);
      const holder = 'callee' in node ? node.callee : first;
      add(holder, leads ? 'leadingComments' : 'trailingComments', answerFor(kinds));
    }
    const location = locationOf(node);
    const comment = location ? locationComment(location) : NO_LOCATION;
    const fits =
      t.isStatement(node) || t.isExpression(node) || t.isProperty(node) || t.isMethod(node);
    if (fits && comment !== last) add(node, 'leadingComments', (last = comment));
    return t.isImportDeclaration(node) ? t.traverseFast.skip : undefined;
  });
  return generate(file, { compact: false }).code;
}
