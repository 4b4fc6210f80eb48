// The code that needs no safe forms, whatever its types.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';

function isChartsOwn(node: t.Node): boolean {
  if (t.isMemberExpression(node)) return !node.property.extra?.isUsers && isChartsOwn(node.object);
  if (t.isCallExpression(node)) return isChartsOwn(node.callee);
  if (t.isUpdateExpression(node)) return isChartsOwn(node.argument);
  if (t.isBinaryExpression(node) || t.isAssignmentExpression(node))
    return isChartsOwn(node.left) || (node.operator === '|' && isChartsOwn(node.right));
  return !!node.extra?.isChartsOwn;
}

/** Is it code that was written for Espruino: the chart runtime, or what a chart does with its own variables? */
export const isBare = (path: NodePath): boolean =>
  isChartsOwn(path.node) || !!path.find(({ node }) => !!node.extra?.isBare);
