import * as t from '@babel/types';

/** The nodes directly inside this one, in Babel's order. */
export const childrenOf = (node: t.Node): t.Node[] =>
  t.VISITOR_KEYS[node.type]
    .flatMap((key) => node[key as never] as t.Node | null)
    .filter((it) => !!it);

/** The one that an expression's text starts with, unless a token of its own comes first. */
export function firstPartOf(node: t.Node): t.Node | undefined {
  if (t.isSequenceExpression(node)) return node.expressions[0];
  if (t.isBinary(node) || t.isAssignmentExpression(node)) return node.left;
  if (t.isConditionalExpression(node)) return node.test;
  if (t.isUpdateExpression(node, { prefix: false })) return node.argument;
  if (t.isMemberExpression(node) || t.isOptionalMemberExpression(node)) return node.object;
  return t.isCallExpression(node) || t.isOptionalCallExpression(node) ? node.callee : undefined;
}
